package why

import (
	"context"
	"strconv"

	"zarsiztavla/engine"
	"zarsiztavla/views/board"
	"zarsiztavla/views/i18n"
	"zarsiztavla/views/ui"
)

// trait is something that can be counted in a position, for the player to move there.
type trait struct {
	text  voices
	count func(engine.Position) int
	// wanted is set if a player would rather have more of it.
	wanted bool
}

// traits are in the order of how much a difference says.
var traits = []trait{
	{voices{"ends.off_you", "ends.off"}, func(p engine.Position) int { return p.Checkers(engine.Off) }, true},
	{voices{"ends.bar_you", "ends.bar"}, func(p engine.Position) int { return p.Checkers(engine.Bar) }, false},
	{voices{"ends.back_you", "ends.back"}, engine.Position.BackCheckers, false},
	{voices{"ends.points_you", "ends.points"}, func(p engine.Position) int { return p.PointsMade(1, 24) }, true},
	{voices{"ends.pips_you", "ends.pips"}, engine.Position.Pips, false},
}

// Endings says how the two lines end differently, and claims no cause. It is empty if a deed is the reason. Of the
// differences it prefers one that a player would count against the played turn.
func (m Model) Endings(ctx context.Context) string {
	steps := min(len(m.Line), len(m.BestLine))
	if steps < 2 || len(m.Reason.Causes) > 0 {
		return ""
	}
	played, best := m.after(m.Line[:steps]), m.after(m.BestLine[:steps])
	for _, against := range []bool{true, false} {
		for _, t := range traits {
			for _, c := range []board.Colour{m.Mover, m.Mover.Other()} {
				here, there := t.count(played.SeenBy(c)), t.count(best.SeenBy(c))
				worseForThem := here < there == t.wanted
				if here != there && (worseForThem == (c == m.Mover)) == against {
					difference := m.about(ctx, c, t.text, here, strconv.Itoa(there))
					return say(ctx, "ends.after", i18n.Args{Count: steps, Detail: difference})
				}
			}
		}
	}
	return ui.T(ctx, "ends.alike")
}
