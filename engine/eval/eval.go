// Package eval is the value of a position, from a small neural network with
// integer weights.
//
// Each checker is an input, and so are the opponent's number and the turns left. The first layer's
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

// Accumulator is a position as a network sees it. Set or Play comes first.
type Accumulator struct {
	// sums has the first layer for the mover being on move, then for the opponent.
	sums    [2]kernel.Row
	counts  counts
	held    engine.Number // by the opponent
	network *Network
	left    remaining
	// next is the settings after a turn that bears off nothing, and after one that does.
	next [2]*settings
	// doubled tells whether a mars is worth more to the mover, and to the opponent.
	doubled [2]bool
	_       [cacheLinePadding]byte
}

// cacheLinePadding keeps each of a row of boards on cache lines.
const cacheLinePadding = 30

// Set makes b the board of a moment in a game for those stakes.
func (b *Accumulator) Set(n *Network, stakes engine.Stakes, at engine.Situation) {
	p := at.Position
	b.network, b.counts, b.sums = n, countsOf(p), [2]kernel.Row{}
	_, b.held = p.Pair()
	b.setLeft(remainingAt(stakes.Ruleset, at))
	b.doubled = [2]bool{}
	if n.timed != nil {
		b.doubled = [2]bool{stakes.Mars[at.Ply&1], stakes.Mars[at.Ply&1^1]}
	}
	for view, c := range [2]counts{b.counts, b.counts.flipped()} {
		for _, input := range c.inputs() {
			kernel.Advance(&b.sums[view], &b.sums[view], n.rows[:], kernel.Change{}.Swap(noInput, input))
		}
	}
}

// Play makes b the board after a legal turn on another board, seen by the next player.
func (b *Accumulator) Play(before *Accumulator, t engine.Turn) {
	rows := before.network.rows[:]
	after, again := before.counts, before.counts
	kernel.Advance(&b.sums[mover], &before.sums[opponent], rows, after.play(t, opponent))
	kernel.Advance(&b.sums[opponent], &before.sums[mover], rows, again.play(t, mover))
	b.network, b.counts, b.held = before.network, after.flipped(), t.Number()
	b.doubled = [2]bool{before.doubled[opponent], before.doubled[mover]}
	b.setLeft(before.left.after(t.BearsOff()))
}

func (b *Accumulator) setLeft(left remaining) {
	b.left, b.next = left, [2]*settings{b.network.settings(left.after(false)), b.network.settings(left.after(true))}
}

// Score is the mover's score.
func (b *Accumulator) Score() Score {
	return b.network.score(&b.sums[mover], kernel.Change{}, b.network.settings(b.left), b.held, b.doubled)
}

// After is the mover's score once a legal turn is played.
func (b *Accumulator) After(t engine.Turn) Score { return b.AfterHolding(t, t.Number()) }

// AfterHolding is like After, as if the turn left the mover holding n.
func (b *Accumulator) AfterHolding(t engine.Turn, n engine.Number) Score {
	c := b.counts
	change := c.play(t, opponent)
	if c[mover][engine.Off] == checkers {
		return MaxScore
	}
	next := b.next[0]
	if c[mover][engine.Off] != b.counts[mover][engine.Off] {
		next = b.next[1]
	}
	return -b.network.score(&b.sums[opponent], change, next, n, [2]bool{b.doubled[opponent], b.doubled[mover]})
}

func (n *Network) score(sum *kernel.Row, change kernel.Change, s *settings, held engine.Number, doubled [2]bool) Score {
	var top kernel.Units
	score := Score(kernel.Forward(sum, &s[held-1], n.rows[:], change, &n.heads[held-1], &top)) / (kernel.OutputOne / Unit)
	if doubled != [2]bool{} {
		score += n.marsBonus(&top, held, doubled)
	}
	return min(max(score, -MaxScore), MaxScore)
}
