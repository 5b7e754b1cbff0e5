package coach

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"zarsiztavla/engine"
	"zarsiztavla/engine/review"
	"zarsiztavla/engine/search"
)

var (
	games = flag.Int("games", 10, "the games to plant a losing turn in")
	nodes = flag.Int("nodes", 6000, "the positions in each search of the review")
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func alone(position string) []engine.Position {
	return []engine.Position{must(engine.ParsePosition(position))}
}

func quick() *Coach {
	return New(search.Config{Memory: 4 << 20}, search.Limits{Nodes: *nodes, SolverNodes: Usual().SolverNodes})
}

// plant plays a strong game with one turn that the player itself finds 0.25 worse
// than its best, if it comes to such a turn.
func plant(t *testing.T, player *Coach, random *rand.Rand) (game []engine.Position, turns []engine.Turn, planted int) {
	t.Helper()
	held := engine.Number(1 + random.IntN(6))
	game, planted = []engine.Position{must(engine.Start(1+held%6, held))}, -1
	from, p := 6+random.IntN(20), game[0]
	for engine.Classic.Ending(game).Stop == 0 && len(turns) < max(from+4, planted+20) {
		options := must(player.Options(t.Context(), game))
		turn := options[0].Turn
		if len(turns) < 4 && options[0].Expected-options[1].Expected < 0.02 {
			turn = options[random.IntN(2)].Turn
		}
		if planted < 0 && len(turns) >= from {
			for _, other := range p.AppendTurns(nil) {
				score := must(player.after(t.Context(), game, other, 0.5)).Expected
				if score < options[0].Expected-0.25 {
					turn, planted = other, len(turns)
					break
				}
			}
		}
		turns, p = append(turns, turn), p.Play(turn)
		game = append(game, p)
	}
	return game, turns, planted
}

func TestALosingTurnInStrongPlayIsMarkedAndFewOthersAre(t *testing.T) {
	player, judge := New(search.Config{Memory: 4 << 20}, search.Limits{Nodes: *nodes / 2}), quick()
	var plants, caught, others, marked int
	for seed := uint64(0); plants < *games; seed++ {
		game, turns, planted := plant(t, player, rand.New(rand.NewPCG(seed, 6)))
		if planted < 0 {
			continue
		}
		ply := 0
		for v, err := range judge.Review(t.Context(), game[:1], turns) {
			all, some := &others, &marked
			if ply == planted {
				all, some = &plants, &caught
			}
			if *all++; must(v, err).Mark() != review.Sound {
				*some++
			}
			ply++
		}
	}
	t.Logf("%d of %d planted turns are marked, and %d of %d others", caught, plants, marked, others)
	if 10*caught < 9*plants || 20*marked >= others {
		t.Fail()
	}
}

func TestALossIsSplitBetweenTheNumberAndItsPlay(t *testing.T) {
	game := alone("qAAAkCoAAAAAAA:26") // only 16: 6/off 1/off wins
	for typed, want := range map[string]struct{ loss, number float64 }{
		"16: 6/off 1/off": {0, 0}, "16: 6/off 4/3": {1, 0}, "56: 6/off 5/off": {1, 1},
	} {
		v := must(quick().Judge(t.Context(), game, must(game[0].ParseTurn(typed)), engine.Turn{}))
		if v.Loss != want.loss || v.NumberLoss != want.number || !v.Solved || v.Best.String() != "16: 6/off 1/off" {
			t.Errorf("%s: %+v", typed, v)
		}
	}
}

func TestOptionsHaveEachNumberOnceAndTheBestFirst(t *testing.T) {
	options, numbers := must(quick().Options(t.Context(), alone("qAAAkCoAAAAAAA:26"))), ""
	for i, o := range options {
		if numbers += o.Turn.Number().String(); !o.Solved || (o.Expected == 1) != (i == 0) {
			t.Errorf("option %d is %+v", i, o)
		}
	}
	if numbers != "12345" {
		t.Errorf("the numbers are %s", numbers)
	}
}

func TestAJudgementIsTheSameWhateverCameBeforeAndWhicheverWayItIsAskedFor(t *testing.T) {
	used, random := quick(), rand.New(rand.NewPCG(3, 3))
	for _, stakes := range []engine.Stakes{
		{}, {Ruleset: engine.Tournament}, {Ruleset: engine.Tournament, Mars: [2]bool{true, true}},
	} {
		for _, position := range []string{
			"XtsGADC2bQMAOA:61", "92weAAC7XQLAAQ:13", "72ZTAADuBgAAAQ:41", "qAAAkCoAAAAAAA:26", "u20DAADbtgEAAA:52",
		} {
			game := alone(position)
			options, legal := must(quick().For(stakes).Options(t.Context(), game)), game[0].AppendTurns(nil)
			other := legal[random.IntN(len(legal))]
			got := must(used.For(stakes).Judge(t.Context(), game, other, engine.Turn{}))
			want := must(quick().For(stakes).Judge(t.Context(), game, other, engine.Turn{}))
			if got != want {
				t.Errorf("%v in %s: %+v, and afresh %+v", other, position, got, want)
			}
			if hint := must(used.For(stakes).Best(t.Context(), game)); hint != options[0] {
				t.Errorf("%s: the hint is %+v, and the board has %+v", position, hint, options)
			}
			for i, o := range options[:2] {
				v := must(used.For(stakes).Judge(t.Context(), game, o.Turn, engine.Turn{}))
				if review.Plain(v.After) != review.Plain(o.Expected) || i == 0 && v.Loss != 0 ||
					v.Loss > 0 && v.Best != options[0].Turn {
					t.Errorf("%s: the board has %+v, and the review %+v", position, options, v)
				}
			}
		}
	}
}

func TestATurnThatDrawsByRepetitionScoresAHalf(t *testing.T) {
	game := alone("sAEAEGwAAAQAAA:65")
	var turns []engine.Turn
	for _, typed := range []string{"65: pass", "56: pass", "65: pass", "56: pass"} {
		turns = append(turns, must(engine.RestoreTurn(typed)))
	}
	if v := must(quick().Judge(t.Context(), game[0].Positions(turns[:3]), turns[3], engine.Turn{})); v.After != 0.5 {
		t.Errorf("%+v", v)
	}
}

func TestATurnThatEndsTheGameRanksAboveOneThatWinsLater(t *testing.T) {
	judge, empty := quick(), must(engine.ParsePosition("AAAAAAAAAAAAAA:16"))
	for high := engine.Point(1); high <= 6; high++ {
		for held := engine.Number(1); held.Valid(); held++ {
			for _, theirs := range []engine.Point{6, 13} { // a race that the solver takes, and one that it does not
				p := must(must(empty.With(theirs, 6)).Flipped().With(1, 1))
				p = must(p.With(high, p.Checkers(high)+1))
				board, _, _ := strings.Cut(p.String(), ":")
				game := alone(fmt.Sprint(board, ":", held%6+1, "", held))
				ends := func(turn engine.Turn) bool { return game[0].Play(turn).Over() }
				enders := map[engine.Number]bool{}
				for _, turn := range game[0].AppendTurns(nil) {
					if ends(turn) {
						enders[turn.Number()] = true
					}
				}
				options := must(judge.Options(t.Context(), game))
				if slices.ContainsFunc(options[:len(enders)], func(o review.Option) bool { return !ends(o.Turn) }) {
					t.Errorf("in %v, %d numbers end the game, and the options are %v", game[0], len(enders), options)
				}
			}
		}
	}
}
