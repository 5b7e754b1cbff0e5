package search

import (
	"testing"

	"zarsiztavla/engine"
)

var tournament = engine.Stakes{Ruleset: engine.Tournament}

// after is a game that reaches p in so many turns. The earlier position stands for all those before,
// and only its checkers off matter.
func after(t *testing.T, turns int, earlier, p string) []engine.Position {
	game := make([]engine.Position, turns+1)
	for i := range game {
		game[i] = position(t, earlier)
	}
	game[turns] = position(t, p)
	return game
}

// In lastChance the mover is behind on pips, unless it enters with a hit.
const lastChance, beforeLastChance = "u8sDAMC2bQAABA:56", "/x8AAMD/BwAAAA:12"

func TestTheSearchSeesTheCountAndItsTableKeepsTheTurnsLeftApart(t *testing.T) {
	shared := small()
	for _, quiet := range []int{49, 10, 48, 49, 47, 10} {
		game, limits := after(t, quiet, beforeLastChance, lastChance), Limits{Depth: 3, Stakes: tournament}
		got, alone := best(t, shared, game, limits), best(t, small(), game, limits)
		if got.Expected != alone.Expected || quiet == 49 && (got.Turn.Number() != 4 || !got.Solved) ||
			quiet == 10 && got.Expected == 1 {
			t.Errorf("after %d quiet turns: %+v, and with a fresh table %+v", quiet, got, alone)
		}
	}
}

// The mover has more checkers off, but loses the race.
func TestALostRaceIsWonByTheCountAtTheLimitOfTurns(t *testing.T) {
	const race = "HwAAAHgAAAAAAA:21"
	s := small()
	for _, c := range []struct {
		stakes engine.Stakes
		ply    int
		want   float64
	}{{engine.Stakes{}, 299, 0}, {tournament, 100, 0}, {tournament, 299, 1}} {
		game := after(t, c.ply, "4HPwATDgc/ABMA:12", race)
		if got := best(t, s, game, Limits{Nodes: 20_000, SolverNodes: 1_000_000, Stakes: c.stakes}); got.Expected != c.want {
			t.Errorf("%+v gives %+v", c, got)
		}
	}
}

func TestAMarsIsTakenAndSavedWhereItCounts(t *testing.T) {
	stakes := engine.Stakes{Ruleset: engine.Tournament, Mars: [2]bool{true, true}}
	limits := Limits{Nodes: 5000, SolverNodes: 100_000, Stakes: stakes}
	taking := position(t, "+L4PAAAUAAAAAA:53")
	if got := best(t, small(), []engine.Position{taking}, limits); !taking.Play(got.Turn).Over() || got.Expected != 1.5 {
		t.Errorf("with a mars to take: %+v", got)
	}
	saving := position(t, "BQAAwPd9AAAAAA:21")
	got := best(t, small(), []engine.Position{saving}, limits)
	if saving.Play(got.Turn).Flipped().Checkers(engine.Off) == 0 || got.Expected != 0 {
		t.Errorf("with a mars to save: %+v", got)
	}
}
