package bot

import (
	"math/rand/v2"

	"zarsiztavla/engine"
	"zarsiztavla/engine/opening"
)

// soundPicks are the numbers that the best ways to pick use, as docs/game.md has them.
// What lies between them is too small to measure, so they are equally likely.
var soundPicks = [...]engine.Number{1, 4, 5}

// Picks draws the computer's secret opening number, and the one for after a tie.
func Picks() (first, second engine.Number) {
	order := rand.Perm(len(soundPicks))
	return soundPicks[order[0]], soundPicks[order[1]]
}

// PicksFor is Picks under any rules. Under Tournament rules the pick matters, and it plays the best mix.
func PicksFor(rules engine.Ruleset) (first, second engine.Number) {
	if rules == engine.Classic {
		return Picks()
	}
	theory := opening.Of(rules)
	first = theory.First.Draw()
	return first, theory.AfterTie[first-1].Draw()
}
