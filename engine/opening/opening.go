// Package opening has what self-play has shown of the start of a game, and solves the opening pick
// from it. docs/game.md gives the method.
package opening

import (
	"math/rand/v2"
	"sync"

	"zarsiztavla/engine"
)

// Scores has the starter's expected score against each number, from 1 up.
type Scores [engine.MaxNumber]float64

// Mix is how often to pick each number, from 1 up.
type Mix [engine.MaxNumber]float64

// Round is the best play in one round of the pick.
type Round struct {
	// Mixes has the challenger's, and then that of the accepter, who starts after two ties.
	Mixes [2]Mix
	// Score is the challenger's.
	Score float64
}

// Theory is what follows from the Starter's scores.
type Theory struct {
	Starter  Scores
	First    Round
	AfterTie [engine.MaxNumber]Round
}

var theories = [...]func() Theory{
	engine.Classic:    sync.OnceValue(Scores{0.49, 0.66, 0.54, 0.50, 0.45, 0.46}.Solve),
	engine.Tournament: sync.OnceValue(Scores{0.575, 0.597, 0.562, 0.519, 0.474, 0.528}.Solve),
}

// Of is a ruleset's.
func Of(rules engine.Ruleset) Theory { return theories[rules]() }

// Draw picks a number as often as the mix has it.
func (m Mix) Draw() (pick engine.Number) {
	left := rand.Float64()
	for i, share := range m {
		if share > 0 && left >= 0 {
			pick, left = engine.Number(i+1), left-share
		}
	}
	return pick
}
