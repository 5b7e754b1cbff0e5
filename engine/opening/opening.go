// Package opening has what self-play has shown of the start of a game. docs/game.md gives the method.
package opening

import (
	"math/rand/v2"

	"zarsiztavla/engine"
)

// Mix is how often to pick each number, from 1 up.
type Mix [engine.MaxNumber]float64

// Theory is what is known of the start under one ruleset.
type Theory struct {
	// Starter is the starter's expected score against each number, from 1 up.
	Starter [engine.MaxNumber]float64
	// First is the best way to pick, given those, and AfterTie the best after a tie on each number.
	First    Mix
	AfterTie [engine.MaxNumber]Mix
}

var theories = [...]Theory{
	engine.Classic:    {Starter: [...]float64{0.49, 0.66, 0.54, 0.50, 0.45, 0.46}, First: Mix{1}, AfterTie: [engine.MaxNumber]Mix{{3: 0.5, 4: 0.5}}},
	engine.Tournament: {Starter: [...]float64{0.59, 0.36, 0.56, 0.50, 0.83, 0.84}, First: Mix{1}, AfterTie: [engine.MaxNumber]Mix{{3: 0.5, 4: 0.5}}},
}

// Of is a ruleset's.
func Of(rules engine.Ruleset) Theory { return theories[rules] }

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
