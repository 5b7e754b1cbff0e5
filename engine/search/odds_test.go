package search

import (
	"math/rand/v2"
	"slices"
	"testing"

	"zarsiztavla/engine"
)

// allOdds is a position at every step of odds, given and taken, and even.
func allOdds(p engine.Position) []engine.Position {
	all := []engine.Position{p}
	for odds := engine.Odds(1); odds <= engine.MaxOdds; odds++ {
		all = append(all, p.AtOdds(odds, 0), p.AtOdds(0, odds))
	}
	return all
}

// races says whether the mover wins a race, by trying every turn.
type races map[engine.Position]bool

func (known races) wins(p engine.Position) bool {
	won, seen := known[p]
	if !seen {
		won = slices.ContainsFunc(p.AppendTurns(nil), func(t engine.Turn) bool { return !known.wins(p.Play(t)) })
		known[p] = won
	}
	return won
}

// randomRace has five checkers a side, all home.
func randomRace(t *testing.T, random *rand.Rand) engine.Position {
	p := position(t, "AQAAQAEAAAAAAA:"+[]string{"56", "65"}[random.IntN(2)])
	for range 2 {
		for p.Checkers(engine.Off) > 10 {
			at := engine.Point(1 + random.IntN(6))
			p, _ = p.With(at, p.Checkers(at)+1)
		}
		p = p.Flipped()
	}
	return p
}

func TestOneSolverSettlesARaceAtAnyOdds(t *testing.T) {
	t.Parallel()
	s, limits := patient()
	known, random, turned := races{}, rand.New(rand.NewPCG(1, 1)), 0
	for range 40 {
		race := randomRace(t, random)
		for _, p := range allOdds(race) {
			got := best(t, s, []engine.Position{p}, Limits{Time: limits.Time, Nodes: 1})
			if won := got.Expected == 1; !got.Solved || won != known.wins(p) || won && known.wins(p.Play(got.Turn)) {
				gives, takes := p.Odds()
				t.Fatalf("%v, giving %d and taking %d: got %+v", p, gives, takes, got)
			}
			if known.wins(p) != known.wins(race) {
				turned++
			}
		}
	}
	if turned == 0 {
		t.Error("the odds changed no result")
	}
}

func TestOneSearcherKeepsTheOddsApart(t *testing.T) {
	t.Parallel()
	s := small()
	for _, p := range allOdds(engine.DefaultStart()) {
		got := best(t, s, []engine.Position{p}, Limits{Depth: 2})
		if want := minimax(p, 2).Expected(); got.Expected != want || !p.MayChoose(got.Turn.Number()) {
			gives, takes := p.Odds()
			t.Errorf("giving %d and taking %d: got %+v, want %v", gives, takes, got, want)
		}
	}
}
