package bot

import (
	"cmp"
	"slices"

	"zarsiztavla/engine"
)

// ByHabit is the turn that appeals most at a glance. It uses no network and no search, so it tells a player nothing
// that they could not see for themselves.
func ByHabit(p engine.Position) engine.Turn {
	if p.Home() && p.Flipped().Home() {
		return p.Hurry()
	}
	return slices.MaxFunc(p.AppendTurns(nil), func(a, b engine.Turn) int {
		return cmp.Compare(Instinct(p, a), Instinct(p, b))
	})
}
