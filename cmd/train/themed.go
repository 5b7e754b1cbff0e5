package main

import (
	"context"
	"slices"

	"zarsiztavla/engine"
	"zarsiztavla/engine/puzzle"
	"zarsiztavla/engine/review"
)

// themeAct has the act by which a position is sifted for a theme, before any search. A theme with none is common, or
// cannot be seen at a glance.
var themeAct = map[review.Theme]review.Act{
	review.Hits:         review.Hit,
	review.Points:       review.MakePoint,
	review.BackCheckers: review.Run,
	review.ShutOuts:     review.ShutOut,
	review.BearingOff:   review.BearOff,
}

// mayBeOn reports whether a position leaves the mover the choice of doing the theme's act.
func mayBeOn(theme review.Theme, p engine.Position) bool {
	act, sifted := themeAct[theme]
	does := func(turn engine.Turn) bool { return review.Deed{Act: act}.DoneBy(p, turn) }
	turns := p.AppendTurns(nil)
	return !sifted || slices.ContainsFunc(turns, does) && len(slices.DeleteFunc(turns, does)) > 0
}

// isOn reports whether a position with that answer would be a puzzle of the theme. It explains a wrong turn only if the
// answer does the theme's act and the most tempting turn does not.
func (a checker) isOn(ctx context.Context, theme review.Theme, p puzzle.Puzzle, t trials) (bool, error) {
	if act, sifted := themeAct[theme]; sifted {
		if deed := (review.Deed{Act: act}); !deed.DoneBy(p.Position, p.Answer) || deed.DoneBy(p.Position, t.wrong[0]) {
			return false, nil
		}
	}
	trap, proved, err := a.trapIn(ctx, p.Position, t.wrong[:1])
	return proved && trap.Theme() == theme, err
}
