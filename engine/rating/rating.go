// Package rating is Glicko-2, as Mark Glickman describes it in "Example of the
// Glicko-2 system".
package rating

import (
	"math"
	"strconv"
	"time"
)

const (
	centre, scale = 1500, 173.7178
	// tau restrains the change in volatility.
	tau = 0.5
	// maxDeviation is that of a new player.
	maxDeviation = 350
	// period is the idle time in which a deviation grows by one volatility. A
	// deviation of 60 then reaches 110 in about a year.
	period = 112 * time.Hour
)

// Settled is the most deviation that a rating may have and not be provisional.
const Settled = 110

// Rating is what is known of a player's strength.
type Rating struct {
	Points, Deviation, Volatility float64
}

// New is the rating of someone who has played no rated game.
func New() Rating { return Rating{centre, maxDeviation, 0.06} }

// Provisional reports whether the rating is still uncertain.
func (r Rating) Provisional() bool { return r.Deviation > Settled }

// Whole is the rating as it is shown.
func (r Rating) Whole() int { return int(math.Round(r.Points)) }

// String marks a provisional rating with a question mark.
func (r Rating) String() string {
	if r.Provisional() {
		return strconv.Itoa(r.Whole()) + "?"
	}
	return strconv.Itoa(r.Whole())
}

// Idle returns the rating after a time d without a game.
func (r Rating) Idle(d time.Duration) Rating {
	periods := max(0, float64(d)/float64(period))
	r.Deviation = min(math.Hypot(r.Deviation, scale*r.Volatility*math.Sqrt(periods)), maxDeviation)
	return r
}

// Result is one game: the opponent, and a score of 1, a half or 0.
type Result struct {
	Opponent Rating
	Score    float64
}

// After returns the rating after a period with the given results. There must be at least one.
func (r Rating) After(results ...Result) Rating {
	var information, surprise float64
	for _, result := range results {
		doubt := result.Opponent.Deviation / scale
		weight := 1 / math.Sqrt(1+3*doubt*doubt/(math.Pi*math.Pi))
		expected := 1 / (1 + math.Exp(-weight*(r.Points-result.Opponent.Points)/scale))
		information += weight * weight * expected * (1 - expected)
		surprise += weight * (result.Score - expected)
	}
	variance := r.Deviation * r.Deviation / (scale * scale)
	volatility := nextVolatility(r.Volatility, variance+1/information, surprise/information)
	variance = 1 / (1/(variance+volatility*volatility) + information)
	return Rating{r.Points + scale*variance*surprise, min(scale*math.Sqrt(variance), maxDeviation), volatility}
}

// nextVolatility finds the root of the paper's f by bisection. spread is its
// φ² + v, and improvement its Δ.
func nextVolatility(volatility, spread, improvement float64) float64 {
	start := 2 * math.Log(volatility)
	low, high := start-10, start+10
	for high-low > 1e-9 {
		x := (low + high) / 2
		total := spread + math.Exp(x)
		if math.Exp(x)*(improvement*improvement-total)/(2*total*total) > (x-start)/(tau*tau) {
			low = x
		} else {
			high = x
		}
	}
	return math.Exp(low / 2)
}
