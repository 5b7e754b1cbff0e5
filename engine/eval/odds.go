package eval

import (
	"zarsiztavla/engine"
	"zarsiztavla/engine/eval/internal/kernel"
)

// Each number that a side has given up is an input: the mover's four, and then the opponent's.
const oddsInputs = 2 * int(engine.MaxOdds)

// odds is those that the mover gives, and those that the opponent does.
type odds [2]engine.Odds

func oddsOf(p engine.Position) odds {
	gives, takes := p.Odds()
	return odds{mover: gives, opponent: takes}
}

// inputs yields the odds' inputs that are on.
func (o odds) inputs(yield func(int) bool) {
	for s, given := range o {
		for i := range int(given) {
			if !yield(s*int(engine.MaxOdds) + i) {
				return
			}
		}
	}
}

// addOdds adds the odds to the sums of the first layer. They stay the same all game, and so cost a search nothing.
func (n *Network) addOdds(sums *kernel.Row, p engine.Position) {
	for input := range oddsOf(p).inputs {
		for i, weight := range &n.odds[input] {
			sums[i] += weight
		}
	}
}
