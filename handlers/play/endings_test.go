package play_test

import (
	_ "embed"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"zarsiztavla/engine"
	"zarsiztavla/engine/record"
	"zarsiztavla/handlers/sitetest"
)

// style rates a turn that leads to a position already seen that many times.
type style func(next engine.Position, seen int) int

// script finds the turns of a game from 5 against 3 that ends for a reason. It
// judges the end for itself, so that the site's verdict is checked.
func script(t *testing.T, reason string, rate style) []string {
	t.Helper()
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		p, _ := engine.Start(5, 3)
		seen := [2]map[engine.Position]int{{p: 1}, {}}
		var turns []string
		for end := ""; end == ""; {
			past, legal := seen[(len(turns)+1)%2], p.AppendTurns(nil)
			random.Shuffle(len(legal), func(i, j int) { legal[i], legal[j] = legal[j], legal[i] })
			turn := slices.MaxFunc(legal, func(a, b engine.Turn) int {
				return rate(p.Play(a), past[p.Play(a)]) - rate(p.Play(b), past[p.Play(b)])
			})
			p, turns = p.Play(turn), append(turns, turn.String())
			switch past[p]++; {
			case p.Over():
				end = "borne-off"
			case past[p] == 3:
				end = "repetition"
			case len(turns) == 1000:
				end = "turn-limit"
			}
			if end == reason {
				return turns
			}
		}
	}
	t.Fatalf("no game ends by %s", reason)
	return nil
}

func racing(next engine.Position, _ int) int { return -next.Flipped().Pips() - next.Pips() }

func dawdling(next engine.Position, seen int) int {
	return next.Flipped().Pips() + next.Pips() - 1000*seen
}

//go:embed testdata/repetition.txt
var repetition string

// circling is a game from 5 against 3 that ends by going twice round six turns.
func circling() []string { return strings.Split(strings.TrimSpace(repetition), "\n") }

func TestGamesArePlayedToEachKindOfEnd(t *testing.T) {
	for reason, turns := range map[string][]string{
		"borne-off": script(t, "borne-off", racing), "repetition": circling(),
		"turn-limit": script(t, "turn-limit", dawdling),
	} {
		t.Run(reason, func(t *testing.T) {
			g := sitetest.New(t).Playing().Play(turns...)
			winner, result := "", "1/2-1/2"
			if reason == "borne-off" {
				winner, result = []string{"baris", "ayse"}[len(turns)%2], []string{"0-1", "1-0"}[len(turns)%2]
			}
			checkEnd(t, g, reason, winner, result)
			sitetest.Equal(t, "turns listed", g.Ayse.Get(g.Path).Find(".turns li").Length(), len(turns))
		})
	}
	t.Run("resignation", func(t *testing.T) {
		g := sitetest.New(t).Playing().Play("53: 8/3 6/3", "15: 24/23 13/8")
		g.Ayse.Post(g.Path + "/abort").Is(409)
		g.Ayse.Post(g.Path + "/resign").Follow().Says("You resigned")
		g.Baris.Get(g.Path).Says("ayse resigned")
		checkEnd(t, g, "resignation", "baris", "0-1")
	})
	t.Run("aborted", func(t *testing.T) {
		g := sitetest.New(t).Picking()
		g.Baris.Post(g.Path + "/resign").Follow().Says("called off")
		checkEnd(t, g, "aborted", "", "*")
	})
}

func checkEnd(t *testing.T, g sitetest.Game, reason, winner, result string) {
	t.Helper()
	state := g.State()
	sitetest.Equal(
		t,
		"end",
		[4]string{state.Status, state.Reason, state.Winner, state.ToMove},
		[4]string{"finished", reason, winner, ""},
	)
	for _, u := range []sitetest.User{g.Ayse, g.Baris} {
		g.Turn(u, state.Ply, "53: pass").Is(409).Says("The game is over")
		u.Post(g.Path + "/resign").Is(409)
		sitetest.Equal(t, "waiting", len(u.Me().Waiting), 0)
		sitetest.Equal(t, "games in history", u.Get("/history").Find(`a[href="`+g.Path+`"]`).Length(), 1)
		u.Get("/").Omits(g.ID)
	}
	text := g.Ayse.Site.Visitor().Get(g.Path + "/record").Says(`[Reason "` + reason + `"]`).Body
	for read, err := range record.Read(strings.NewReader(text)) {
		if err != nil || string(read.Result) != result || len(read.Turns) != state.Ply {
			t.Errorf("the record reads as %v, %v", read, err)
		}
		if state.Position != "" {
			sitetest.Equal(t, "final position", read.Final().String(), state.Position)
		}
	}
}
