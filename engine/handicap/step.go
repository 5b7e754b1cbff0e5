// Package handicap finds the odds that make a fair game between two players. It is pure.
package handicap

import (
	"math"

	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/rating"
)

// Step is odds as one player sees them, from taking 4, which is -4, to giving 4. Zero is an even game.
type Step int8

// MaxStep is the most that a player can give.
const MaxStep = Step(engine.MaxOdds)

// worth is how many Elo points each size of odds is worth to a taker who plays like level 2, as people are
// assumed to. docs/odds.md has the measurements.
var worth = [engine.MaxOdds + 1]float64{0, 220, 390, 600, 920}

// StepOf is a game's odds as a seat sees them.
func StepOf(odds game.Odds, seat game.Seat) Step {
	return Step(odds.Of(seat)) - Step(odds.Of(seat.Other()))
}

// Odds is the term for a game in which the step's player has that seat.
func (s Step) Odds(seat game.Seat) game.Odds {
	if s < 0 {
		seat = seat.Other()
	}
	return game.OddsBy(seat, s.Size())
}

// Size is how many numbers are given up, by either player.
func (s Step) Size() engine.Odds { return engine.Odds(max(s, -s)) }

// Worth is the lead in Elo points that the step cancels. It is negative for a player who takes odds.
func (s Step) Worth() float64 { return math.Copysign(worth[s.Size()], float64(s)) }

// ForLead is the step that is worth the nearest to a player's lead in Elo points. Of two, it is the smaller.
func ForLead(lead float64) Step {
	if lead < 0 {
		return -ForLead(-lead)
	}
	var nearest Step
	for step := Step(1); step <= MaxStep; step++ {
		if math.Abs(step.Worth()-lead) < math.Abs(nearest.Worth()-lead) {
			nearest = step
		}
	}
	return nearest
}

// ByRatings is the step for a player with the first rating. It is not known if either is provisional.
func ByRatings(own, other rating.Rating) (_ Step, known bool) {
	if own.Provisional() || other.Provisional() {
		return 0, false
	}
	return ForLead(own.Points - other.Points), true
}
