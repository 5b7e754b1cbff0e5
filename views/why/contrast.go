package why

import (
	"context"
	"slices"

	"zarsiztavla/engine"
	"zarsiztavla/engine/review"
	"zarsiztavla/views/i18n"
	"zarsiztavla/views/ui"
)

// betterText says what the better turn does. Those of a hit and a point are given the point.
var betterText = map[review.Act]i18n.Key{
	review.Hit:        "contrast.hit",
	review.MakePoint:  "contrast.point",
	review.Enter:      "contrast.entry",
	review.Run:        "contrast.run",
	review.ShutOut:    "contrast.shut_out",
	review.BearOff:    "contrast.bear_off",
	review.BearOffTwo: "contrast.bear_off_two",
}

// Contrast names the plainest way in which the two turns themselves differ, and claims no cause. If the reason is a
// deed in the turn itself or in the reply, it speaks only of waiting on purpose, which the arrows cannot show.
func (m Model) Contrast(ctx context.Context) string {
	if len(m.Line) < 2 || len(m.BestLine) == 0 {
		return ""
	}
	played, best := m.Line[0], m.BestLine[0]
	left := func(turn engine.Turn, at engine.Point) int { return m.Position.Play(turn).Flipped().Checkers(at) }
	switch {
	case len(best.Steps()) == 0 && len(played.Steps()) > 0:
		return ui.T(ctx, "contrast.pass")
	case left(best, engine.Bar) > left(played, engine.Bar):
		return ui.T(ctx, "contrast.waits")
	case slices.ContainsFunc(m.Reason.Causes, func(c review.Cause) bool { return c.At <= 1 }):
		return ""
	}
	for _, deed := range review.Deeds(m.Position, best) {
		if !deed.DoneBy(m.Position, played) {
			return ui.Counted(betterText[deed.Act], int(m.printed(0, deed.Point))).In(ctx)
		}
	}
	if hit := (review.Deed{Act: review.Hit}); hit.DoneBy(m.Position, played) && !hit.DoneBy(m.Position, best) {
		return ui.T(ctx, "contrast.no_hit")
	}
	for _, step := range played.Steps() {
		if step.From != engine.Bar && left(best, step.From) >= 2 && left(played, step.From) < 2 {
			return ui.Counted("contrast.keeps", int(m.printed(0, step.From))).In(ctx)
		}
	}
	return ""
}
