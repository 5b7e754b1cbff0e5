// Package review holds the engine's verdicts on the turns of a game, as plain values. Package coach computes them.
package review

import (
	"math"

	"zarsiztavla/engine"
)

// Plain clamps a score to the range 0 to 1, so that a mars counts as an ordinary win.
func Plain(score float64) float64 { return min(max(score, 0), 1) }

// Mars reports whether a score is that of a sure mars, for either player.
func Mars(score float64) bool { return math.Abs(score-0.5) > 0.75 }

// Verdict judges one turn. Its scores are the mover's expected score, from 0 to 1. In a match,
// a sure mars that adds a point is 1.5, or -0.5 for its loser.
type Verdict struct {
	// Best is the turn that was played, unless another scores more.
	Best engine.Turn
	// After is the score after the turn that was played, and Loss what Best adds to it.
	After, Loss float64
	// BestPlay and NumberLoss are set only for a turn with a Mark. BestPlay is the best turn with the number that was
	// chosen. NumberLoss is the part of Loss that even BestPlay gives up, and so is due to the number.
	BestPlay   engine.Turn
	NumberLoss float64
	// Solved is set if the scores are the exact results of perfect play.
	Solved bool
	// Choice says whether the turn could have gone wrong.
	Choice Choice `json:",omitzero"`
}

// Choice is how much a player had to decide in a turn.
type Choice string

// These are the kinds of choice.
const (
	// Open is a choice that could have gone wrong.
	Open Choice = ""
	// Forced is the only legal turn, or a pass that gets no Mark by a player who could not have moved.
	Forced Choice = "forced"
	// Easy is a turn that keeps a sure win, as the best turn of every number does.
	Easy Choice = "easy"
)

// Hopeless is the score at which a game is lost for the purposes of a review. The engine cannot tell lower ones apart.
const Hopeless = 0.001

// LogOdds is the logarithm of the odds for a score, which is first brought within Hopeless of a win and a loss.
func LogOdds(score float64) float64 {
	score = min(max(score, Hopeless), 1-Hopeless)
	return math.Log(score / (1 - score))
}

// Slip is the Loss in log-odds. A bad turn has much the same Slip whether the game is level or lopsided. In a level
// game it is four times the Loss, and a mars that is lost counts at that rate.
func (v Verdict) Slip() float64 { return max(LogOdds(v.Before())-LogOdds(v.After), 4*v.Loss) }

// Before is the score that the mover could have had.
func (v Verdict) Before() float64 { return v.After + v.Loss }

// Mark is how bad the turn was. In a lopsided game a large Slip earns a mark with less Loss, but is no Blunder.
func (v Verdict) Mark() Mark {
	switch {
	case v.Loss >= 0.2:
		return Blunder
	case v.Loss >= 0.1, v.Loss >= 0.02 && v.Slip() >= 1:
		return Mistake
	case v.Loss >= 0.05, v.Loss >= Hopeless && v.Slip() >= 0.5:
		return Inaccuracy
	default:
		return Sound
	}
}

// NumberWillDo reports whether the best play of the number that was chosen would get no Mark.
func (v Verdict) NumberWillDo() bool {
	return Verdict{After: v.Before() - v.NumberLoss, Loss: v.NumberLoss}.Mark() == Sound
}

// Mark is a class of turn, by its Loss.
type Mark string

// These are the marks.
const (
	Sound      Mark = ""
	Inaccuracy Mark = "inaccuracy"
	Mistake    Mark = "mistake"
	Blunder    Mark = "blunder"
)

// Review holds a verdict for each turn of a game, from its first.
type Review []Verdict

// Chances is the first player's expected score after that many turns.
func (r Review) Chances(ply int) float64 {
	switch {
	case ply == 0:
		return Plain(r[0].Before())
	case ply%2 == 1:
		return Plain(r[ply-1].After)
	default:
		return 1 - Plain(r[ply-1].After)
	}
}

// Option is a turn that could be played, and the mover's expected score after it.
type Option struct {
	Turn     engine.Turn
	Expected float64
	Solved   bool
}
