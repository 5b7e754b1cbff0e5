package engine

import (
	"math/rand/v2"
	"testing"
)

func randomRace(random *rand.Rand, most int) Position {
	var sides [2]side
	for i := range sides {
		highest := 1 + random.IntN(6)
		for range 1 + random.IntN(most) {
			sides[i] = sides[i].with(Point(1 + random.IntN(highest)))
		}
	}
	pair := random.Perm(6)
	return Position{mover: sides[0], opponent: sides[1], own: Number(pair[0] + 1), other: Number(pair[1] + 1)}
}

// winners plays every line: whether the mover wins any, and whether the other side does.
func winners(p Position, known map[Position][2]bool) [2]bool {
	if p.Over() {
		return [2]bool{false, true}
	}
	can, found := known[p]
	if !found {
		for _, turn := range p.AppendTurns(nil) {
			next := winners(p.Play(turn), known)
			can = [2]bool{can[0] || next[1], can[1] || next[0]}
		}
		known[p] = can
	}
	return can
}

func TestARaceIsForegoneExactlyWhenEveryLineHasOneWinner(t *testing.T) {
	random, known, foregone := rand.New(rand.NewPCG(1, 2)), map[Position][2]bool{}, 0
	for range 600 {
		p := randomRace(random, 5)
		can := winners(p, known)
		if got := p.Foregone(MaxPlies); got != (can[0] != can[1]) {
			t.Fatalf("%v: foregone is %t, and the sides can win %v", p, got, can)
		} else if got {
			foregone++
		}
	}
	if foregone < 100 || foregone > 500 {
		t.Errorf("%d of 600 were foregone, so one answer was hardly tested", foregone)
	}
}

func TestNothingIsForegoneWithContactOrWithTheTurnLimitInReach(t *testing.T) {
	var few, many side
	for i := range checkers {
		if many = many.with(6); i < 4 {
			few = few.with(1)
		}
	}
	if p := (Position{mover: few, opponent: many, own: 1, other: 2}); !p.Foregone(10) || p.Foregone(2) {
		t.Errorf("%v is won on the third turn", p)
	}
	if p := (Position{mover: few, opponent: many.without(6).with(Bar), own: 1, other: 2}); p.Foregone(MaxPlies) {
		t.Errorf("%v has a checker on the bar", p)
	}
}

func BenchmarkForegone(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	for b.Loop() {
		randomRace(random, checkers).Foregone(MaxPlies)
	}
}
