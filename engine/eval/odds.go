package eval

import (
	"zarsiztavla/engine"
	"zarsiztavla/engine/eval/internal/kernel"
)

// Each number that a side has given up is an input: the mover's four, and then the opponent's.
const oddsInputs = 2 * int(engine.MaxOdds)

// givenUp lists the odds' inputs that are on, from 0 to oddsInputs-1.
func givenUp(p engine.Position) (inputs []int) {
	gives, takes := p.Odds()
	for i := range int(gives) {
		inputs = append(inputs, i)
	}
	for i := range int(takes) {
		inputs = append(inputs, int(engine.MaxOdds)+i)
	}
	return inputs
}

// addOdds adds the odds to the sums of the first layer. They stay the same all game, and so cost a search nothing.
func (n *Network) addOdds(sums *kernel.Row, p engine.Position) {
	for _, input := range givenUp(p) {
		for i, weight := range &n.odds[input] {
			sums[i] += weight
		}
	}
}
