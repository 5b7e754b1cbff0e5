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
}

// Before is the score that the mover could have had.
func (v Verdict) Before() float64 { return v.After + v.Loss }

// Mark is how bad the turn was.
func (v Verdict) Mark() Mark {
	switch {
	case v.Loss >= 0.2:
		return Blunder
	case v.Loss >= 0.1:
		return Mistake
	case v.Loss >= 0.05:
		return Inaccuracy
	default:
		return Sound
	}
}

// NumberWillDo reports whether the best play of the number that was chosen would get no Mark.
func (v Verdict) NumberWillDo() bool { return Verdict{Loss: v.NumberLoss}.Mark() == Sound }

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

// Tally sums up one player's turns.
type Tally struct {
	Turns int
	// Accuracy is from 0 to 1.
	Accuracy float64
	Marks    map[Mark]int
	// NumberShare is the part of the marked turns' loss that lay in the number.
	NumberShare float64
}

// Tally sums up the turns of the first player (0) or the second (1). Accuracy weights each turn by
// how much was at stake, since no turn can lose much in a game that is already lost.
func (r Review) Tally(player int) Tally {
	const (
		halvingLoss = 0.08
		leastStake  = 0.02
	)
	t := Tally{Marks: map[Mark]int{}}
	var stakes, marked float64
	for ply := player; ply < len(r); ply += 2 {
		v := r[ply]
		stake := max(4*v.Before()*(1-v.Before()), v.Loss, leastStake)
		t.Turns, stakes = t.Turns+1, stakes+stake
		t.Accuracy += (math.Exp2(-v.Loss/halvingLoss) - t.Accuracy) * stake / stakes
		t.Marks[v.Mark()]++
		if v.Mark() != Sound {
			marked += v.Loss
			t.NumberShare += (v.NumberLoss - t.NumberShare*v.Loss) / marked
		}
	}
	return t
}

// Option is a turn that could be played, and the mover's expected score after it.
type Option struct {
	Turn     engine.Turn
	Expected float64
	Solved   bool
}
