// Package principle states rules of thumb exactly, so that "train principles" can test them on the engine's games.
// The school teaches those that the figures bear out.
package principle

import (
	"slices"

	"zarsiztavla/engine"
)

// Name names a Principle.
type Name string

// Principle divides the turns of some positions into those that follow it and those that defy it.
type Principle struct {
	Name Name
	// when picks out the positions that the principle speaks of. If it is nil, that is all with contact.
	when func(engine.Position) bool
	// follows picks out the turns that follow it. Of the others, defies picks out those that defy it, or is nil if all do.
	follows, defies func(choice) bool
}

// All lists the principles that have been tried, whether or not they held.
func All() []Principle {
	return slices.Concat(aboutNumbers, aboutBlots, aboutHits, aboutPoints, aboutBackCheckers, aboutTiming, aboutTheEnd)
}

// Sort returns the legal turns that follow the principle and those that defy it. A position puts the principle to the
// test only if it has both kinds.
func (pr Principle) Sort(p engine.Position) (following, defying []engine.Turn) {
	when := pr.when
	if when == nil {
		when = engine.Position.Contact
	}
	if p.Over() || !when(p) {
		return nil, nil
	}
	for _, turn := range p.AppendTurns(nil) {
		switch c := (choice{p, p.Play(turn).Flipped(), turn}); {
		case pr.follows(c):
			following = append(following, turn)
		case pr.defies == nil || pr.defies(c):
			defying = append(defying, turn)
		}
	}
	return following, defying
}
