// Package opening holds the scores that self-play has measured for the start of a game, and works
// out from them the best way to make the opening pick. docs/game.md gives the method.
package opening

import (
	"math/rand/v2"
	"sync"

	"zarsiztavla/engine"
)

// Scores holds the expected score of the player who moves first, for each number that the opponent
// may hold, from 1 up.
type Scores [engine.MaxNumber]float64

// Mix is how often to pick each number, from 1 up.
type Mix [engine.MaxNumber]float64

// Round is the best play in one round of the pick.
type Round struct {
	// Mixes holds the challenger's mix, and then the accepter's. They differ because the accepter starts after two ties.
	Mixes [2]Mix
	// Score is the challenger's expected score.
	Score float64
}

// Theory is the best way to pick in the first round and after each possible tie, given the Starter's scores.
type Theory struct {
	Starter  Scores
	First    Round
	AfterTie [engine.MaxNumber]Round
}

var theories = [...]func() Theory{
	engine.Classic:    sync.OnceValue(Scores{0.49, 0.66, 0.54, 0.50, 0.45, 0.46}.Solve),
	engine.Tournament: sync.OnceValue(Scores{0.575, 0.597, 0.562, 0.519, 0.474, 0.528}.Solve),
}

// Of returns the theory for a ruleset.
func Of(rules engine.Ruleset) Theory { return theories[rules]() }

// Draw picks a number at random, with the mix's probabilities.
func (m Mix) Draw(random *rand.Rand) (pick engine.Number) {
	left := random.Float64()
	for i, share := range m {
		if share > 0 && left >= 0 {
			pick, left = engine.Number(i+1), left-share
		}
	}
	return pick
}
