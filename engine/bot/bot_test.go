package bot

import (
	"errors"
	"math/rand/v2"
	"testing"
	"time"

	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/search"
)

// newBot has a clock that moves on a millisecond each time it is read.
func newBot(seed uint64) *Bot {
	var now time.Time
	return New(search.Config{Memory: 1 << 20, Now: func() time.Time {
		now = now.Add(time.Millisecond)
		return now
	}}, rand.New(rand.NewPCG(seed, 0)))
}

// playOn adds turns to a game until it is over or has that many. The first
// level is the starter's.
func playOn(t *testing.T, b *Bot, start engine.Position, levels [2]game.Level, plies int) []engine.Position {
	game := []engine.Position{start}
	for p := start; !p.Over() && len(game) <= plies; game = append(game, p) {
		chosen, err := b.Choose(t.Context(), game, levels[(len(game)-1)%2], 20*time.Millisecond)
		if err != nil {
			t.Fatal(err)
		}
		p = p.Play(chosen.Turn)
	}
	return game
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	b := newBot(1)
	for level := game.Level(2); level.Valid(); level++ {
		lead := 0
		for i := range 12 {
			seats := [2]game.Level{level - 1, level - 1}
			seats[i%2] = level
			if game := playOn(t, b, engine.DefaultStart(), seats, 200); game[len(game)-1].Over() {
				lead += map[bool]int{true: 1, false: -1}[len(game)%2 == i%2]
			}
		}
		if lead <= 0 {
			t.Errorf("level %v leads by %d in 12 games", level, lead)
		}
	}
}

func TestGamesDifferAtEveryLevel(t *testing.T) {
	for level := game.Level(1); level.Valid(); level++ {
		b, reached := newBot(2), map[engine.Position]bool{}
		for range 8 {
			reached[playOn(t, b, engine.DefaultStart(), [2]game.Level{level, level}, 12)[12]] = true
		}
		if len(reached) < 7 {
			t.Errorf("level %v: 8 games reach only %d positions", level, len(reached))
		}
	}
}

func TestEveryLevelTakesAWinInOne(t *testing.T) {
	p, err := engine.ParsePosition("AQAAQAEAAAAAAA:16")
	if err != nil {
		t.Fatal(err)
	}
	for level := game.Level(1); level.Valid(); level++ {
		for seed := range uint64(5) {
			if game := playOn(t, newBot(seed), p, [2]game.Level{level, level}, 1); !game[1].Over() {
				t.Errorf("level %v plays to %v", level, game[1])
			}
		}
	}
}

func TestAWeakLevelGainsNothingFromTheTopLevelsSearches(t *testing.T) {
	game := playOn(t, newBot(3), engine.DefaultStart(), [2]game.Level{4, 4}, 20)
	fresh, used := newBot(4), newBot(4)
	limits := search.Limits{Ambitious: true, Time: 100 * time.Millisecond}
	for ply := range game {
		if _, err := used.strong.Best(t.Context(), game[:ply+1], limits); err != nil {
			t.Fatal(err)
		}
		want, _ := fresh.Choose(t.Context(), game[:ply+1], 4, 0)
		if got, _ := used.Choose(t.Context(), game[:ply+1], 4, 0); got != want {
			t.Errorf("ply %d: got %+v, want %+v", ply, got, want)
		}
	}
}

func TestAnUnknownLevelIsRefused(t *testing.T) {
	for _, level := range []game.Level{0, game.MaxLevel + 1} {
		_, err := newBot(1).Choose(t.Context(), []engine.Position{engine.DefaultStart()}, level, 0)
		if !errors.Is(err, game.ErrLevel) {
			t.Errorf("level %d: got %v", level, err)
		}
	}
}

func TestUnderTournamentRulesThePicksAreThoseOfTheBestMix(t *testing.T) {
	for games, best := range [][2]engine.Number{{4, 5}, {5, 6}} {
		followed := 0
		for seed := range uint64(200) {
			g := Prepare(game.Terms{Ruleset: engine.Tournament, Points: 5}.NewGame(game.Match{Games: games}), seed)
			if best == [2]engine.Number{g.Secret[game.Accepter], g.AfterTie[game.Accepter]} {
				followed++
			}
		}
		if followed < 190 {
			t.Errorf("after %d games it picks %v %d times in 200", games, best, followed)
		}
	}
}

func TestThePicksDifferVaryAndAreSound(t *testing.T) {
	firsts, random := map[engine.Number]bool{}, rand.New(rand.NewPCG(1, 0))
	for range 1000 {
		first, second := Picks(random)
		if _, err := engine.Start(first, second); err != nil {
			t.Fatalf("%v and %v: %v", first, second, err)
		}
		if first == 2 || second == 2 {
			t.Fatal("it picks 2, which hands the starter a score of two thirds")
		}
		firsts[first] = true
	}
	if len(firsts) < 3 {
		t.Errorf("the first pick is one of %v", firsts)
	}
}
