// Package eval is the value of a position, from a small neural network with
// integer weights.
//
// Each checker is an input, and so are the opponent's number, the odds and the turns left. The first layer's
// sums are kept up to date as checkers move. They are clipped and multiplied in
// pairs, and two small layers turn those gates into a score. Each number that
// the opponent may hold has such a head of its own.
package eval

import (
	"math"

	"zarsiztavla/engine"
	"zarsiztavla/engine/eval/internal/kernel"
)

// Score is how good a position is for one player: the log-odds of that player's
// expected score, times Unit. The opponent's Score is its negative.
type Score int32

// Unit is the Score at which the odds are e to 1, and MaxScore the most that a
// network gives.
const (
	Unit     Score = 256
	MaxScore       = 16 * Unit
)

// Expected is the expected score from 0 to 1, a draw counting half.
func (s Score) Expected() float64 { return logistic(float64(s) / float64(Unit)) }

func logistic(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

// Accumulator holds the sums of a network's first layer for one position, and scores that position
// and its turns. The zero value is not usable: call Set or Play first.
type Accumulator struct {
	// sums has the first layer for the mover being on move, then for the opponent.
	sums    [2]kernel.Row
	counts  counts
	held    engine.Number // by the opponent
	network *Network
	left    remaining
	// next holds the settings after a turn that bears off nothing, and those after a turn that bears off.
	next [2]*settings
	// doubled tells whether a mars is worth more to the mover, and to the opponent.
	doubled [2]bool
	_       [cacheLinePadding]byte
}

// cacheLinePadding rounds an Accumulator's size up, so that each one in an array starts on a cache line.
const cacheLinePadding = 30

// Set computes the sums from scratch, for a situation in a game with the given stakes.
func (a *Accumulator) Set(n *Network, stakes engine.Stakes, at engine.Situation) {
	p := at.Position
	a.network, a.counts, a.sums = n, countsOf(p), [2]kernel.Row{}
	_, a.held = p.Pair()
	a.setLeft(remainingAt(stakes.Ruleset, at))
	a.doubled = [2]bool{}
	if n.timed != nil {
		a.doubled = [2]bool{stakes.Mars[at.Ply&1], stakes.Mars[at.Ply&1^1]}
	}
	for view, c := range [2]counts{a.counts, a.counts.flipped()} {
		for _, input := range c.inputs() {
			kernel.Advance(&a.sums[view], &a.sums[view], n.rows[:], kernel.Change{}.Swap(noInput, input))
		}
	}
	n.addOdds(&a.sums[mover], p)
	n.addOdds(&a.sums[opponent], p.Flipped())
}

// Play sets a to the position after a legal turn in before, seen by the next player. It updates
// only what the turn changes.
func (a *Accumulator) Play(before *Accumulator, t engine.Turn) {
	rows := before.network.rows[:]
	after, again := before.counts, before.counts
	kernel.Advance(&a.sums[mover], &before.sums[opponent], rows, after.play(t, opponent))
	kernel.Advance(&a.sums[opponent], &before.sums[mover], rows, again.play(t, mover))
	a.network, a.counts, a.held = before.network, after.flipped(), t.Number()
	a.doubled = [2]bool{before.doubled[opponent], before.doubled[mover]}
	a.setLeft(before.left.after(t.BearsOff()))
}

func (a *Accumulator) setLeft(left remaining) {
	a.left, a.next = left, [2]*settings{a.network.settings(left.after(false)), a.network.settings(left.after(true))}
}

// Score is the mover's score.
func (a *Accumulator) Score() Score {
	return a.network.score(&a.sums[mover], kernel.Change{}, a.network.settings(a.left), a.held, a.doubled)
}

// After is the mover's score once a legal turn is played.
func (a *Accumulator) After(t engine.Turn) Score { return a.AfterHolding(t, t.Number()) }

// AfterHolding is like After, as if the turn left the mover holding n.
func (a *Accumulator) AfterHolding(t engine.Turn, n engine.Number) Score {
	c := a.counts
	change := c.play(t, opponent)
	if c[mover][engine.Off] == checkers {
		return MaxScore
	}
	next := a.next[0]
	if c[mover][engine.Off] != a.counts[mover][engine.Off] {
		next = a.next[1]
	}
	return -a.network.score(&a.sums[opponent], change, next, n, [2]bool{a.doubled[opponent], a.doubled[mover]})
}

func (n *Network) score(sum *kernel.Row, change kernel.Change, s *settings, held engine.Number, doubled [2]bool) Score {
	var top kernel.Units
	score := Score(kernel.Forward(sum, &s[held-1], n.rows[:], change, &n.heads[held-1], &top)) / (kernel.OutputOne / Unit)
	if doubled != [2]bool{} {
		score += n.marsBonus(&top, held, doubled)
	}
	return min(max(score, -MaxScore), MaxScore)
}
