package school

import (
	"zarsiztavla/engine"
	"zarsiztavla/engine/opening"
	"zarsiztavla/engine/principle"
)

// Pick names the lesson on the opening pick. Its questions ask for a number, and not for a turn.
const Pick principle.Name = "pick"

// PickQuestion asks what to pick, if the opponent's pick were known.
type PickQuestion struct{ Theirs, Answer engine.Number }

// PickAt returns the question of a step from 1 to Questions.
func PickAt(step int) PickQuestion {
	return [Questions]PickQuestion{{Theirs: 6, Answer: 5}, {Theirs: 4, Answer: 5}}[step-1]
}

// Score is what a player has scored in the engine's games after picking own, which must not tie.
func (q PickQuestion) Score(own engine.Number) float64 {
	starter := opening.Of(Ruleset).Starter
	if own > q.Theirs {
		return starter[q.Theirs-1]
	}
	return 1 - starter[own-1]
}

// PassedBy reports whether a pick is as good as the Answer.
func (q PickQuestion) PassedBy(own engine.Number) bool {
	return asGood(q.Score(own), q.Score(q.Answer))
}
