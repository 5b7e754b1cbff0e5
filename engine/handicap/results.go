package handicap

import (
	"slices"

	"zarsiztavla/engine/game"
)

// Remembered is how many of a pair's latest games are looked at.
const Remembered = 10

// Result is a game, or a whole match, that was played out, as one of its players sees it.
type Result struct {
	Step Step
	// Outcome is Won, Lost or Drew.
	Outcome game.SeatStatus
}

// direction is the way in which a result would move the step: a winner gives more, or takes less.
func (r Result) direction() Step {
	switch r.Outcome {
	case game.Won:
		return 1
	case game.Lost:
		return -1
	default:
		return 0
	}
}

// Results are a player's against one opponent, the latest first.
type Results []Result

// TwoRunning reports whether the same player has won the latest two, and at the same step.
func (rs Results) TwoRunning() bool { return len(rs) >= 2 && rs[0] == rs[1] && rs[0].direction() != 0 }

// next is the latest step or, after two wins running, the one beside it that is harder for the winner.
func (rs Results) next() Step {
	switch {
	case len(rs) == 0:
		return 0
	case rs.TwoRunning():
		return min(max(rs[0].Step+rs[0].direction(), -MaxStep), MaxStep)
	default:
		return rs[0].Step
	}
}

// Basis is what a suggestion rests on.
type Basis uint8

// These are the bases. Strengths are the two ratings, or two of the computer's levels.
const (
	OnResults Basis = iota
	OnStrengths
)

// Suggestion is the step for a pair's next game. The zero Suggestion has nothing to say.
type Suggestion struct {
	// Last is the step of their latest game.
	Last, Next Step
	Basis      Basis
}

// Moves reports whether the step is another than that of their latest game.
func (s Suggestion) Moves() bool { return s.Next != s.Last }

// Suggest finds the step for the next game. byStrengths is the step by ratings or by levels, or zero.
//
// The step moves by one after two wins running. But even games that one player always wins do not show how far apart
// the two are. So as long as that goes on, the step that they had reached before holds, or failing that byStrengths.
// A rated game, or a tournament's, therefore does not send a pair back to the start.
func (rs Results) Suggest(byStrengths Step) Suggestion {
	found := Suggestion{Next: rs.next()}
	if len(rs) > 0 {
		found.Last = rs[0].Step
	}
	even, earlier, basis := rs, byStrengths, OnStrengths
	if i := slices.IndexFunc(rs, func(r Result) bool { return r.Step != 0 }); i >= 0 {
		even, earlier, basis = rs[:i], rs[i:].next(), OnResults
	}
	upset := slices.ContainsFunc(even, func(r Result) bool { return r.direction()*earlier <= 0 })
	if !upset && earlier.Size() > found.Next.Size() {
		found.Next, found.Basis = earlier, basis
	}
	return found
}
