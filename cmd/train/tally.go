package main

import (
	"fmt"
	"math"

	"zarsiztavla/engine/game"
)

// halfPoints is 0 for a loss, 1 for a draw and 2 for a win.
type halfPoints int

func pointsOf(game game.State, seat game.Seat) halfPoints {
	switch {
	case game.IsDraw():
		return 1
	case game.Winner == seat:
		return 2
	default:
		return 0
	}
}

// results counts games by their halfPoints.
type results [3]int

func (r results) games() int { return r[0] + r[1] + r[2] }

func (r results) score() float64 { return float64(r[1]+2*r[2]) / float64(2*r.games()) }

// tally is one player's results in pairs of games from one opening.
type tally struct {
	results
	pairs [5]int // by a pair's halfPoints
}

func (t *tally) add(pair [2]halfPoints) {
	t.results[pair[0]]++
	t.results[pair[1]]++
	t.pairs[pair[0]+pair[1]]++
}

// interval returns the 95 % interval of the score. It treats the results as the number of independent games that would
// give the same spread as the pairs do.
func (t tally) interval() (low, high float64) {
	score, pairs := t.score(), float64(t.games()/2)
	n := 2 * pairs
	if t.variance() > 0 {
		n = pairs * score * (1 - score) / t.variance()
	}
	return wilson(score, n)
}

// variance is that of a pair's score.
func (t tally) variance() (variance float64) {
	for points, count := range t.pairs {
		variance += float64(count) * math.Pow(float64(points)/4-t.score(), 2) / float64(t.games()/2)
	}
	return variance
}

// finding is what a sequential test has come to.
type finding string

const (
	undecided  finding = "undecided"
	pays       finding = "it pays"
	doesNotPay finding = "it does not pay"
)

// test is Wald's sequential test of no gain against one of so many Elo, wrong 1 time in 20 either way.
// It takes the pairs' scores as normal, and so waits for enough of them.
func (t tally) test(gain float64) finding {
	const leastPairs, bound = 20, 2.944
	pairs, hoped := t.games()/2, 1/(1+math.Pow(10, -gain/400))
	if pairs < leastPairs {
		return undecided
	}
	switch ratio := float64(pairs) * (hoped - 0.5) * (2*t.score() - 0.5 - hoped) / (2 * max(t.variance(), 1e-3)); {
	case ratio >= bound:
		return pays
	case ratio <= -bound:
		return doesNotPay
	default:
		return undecided
	}
}

// wilson is the interval that holds the true score of n games 19 times in 20.
// It stays sound near 0 and 1.
func wilson(score, n float64) (low, high float64) {
	const z = 1.96
	middle, half := score+z*z/(2*n), z*math.Sqrt(score*(1-score)/n+z*z/(4*n*n))
	return (middle - half) / (1 + z*z/n), (middle + half) / (1 + z*z/n)
}

func elo(score float64) string {
	switch {
	case score < 1e-9:
		return "-∞"
	case score > 1-1e-9:
		return "+∞"
	default:
		return fmt.Sprintf("%+.0f", 400*math.Log10(score/(1-score)))
	}
}

func (t tally) String() string {
	low, high := t.interval()
	return fmt.Sprintf("%d won, %d drawn, %d lost, %.1f %%, Elo %s (%s to %s)",
		t.results[2], t.results[1], t.results[0], 100*t.score(), elo(t.score()), elo(low), elo(high))
}
