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

// Contrast names the plainest way in which the two turns themselves differ, and claims no cause. It is empty if the
// reason is a deed in the turn itself or in the reply, since it would then draw the eye from what is proved.
func (m Model) Contrast(ctx context.Context) string {
	atOnce := func(c review.Cause) bool { return c.At <= 1 }
	if len(m.Line) < 2 || len(m.BestLine) == 0 || slices.ContainsFunc(m.Reason.Causes, atOnce) {
		return ""
	}
	played, best := m.Line[0], m.BestLine[0]
	if len(best.Steps()) == 0 && len(played.Steps()) > 0 {
		return ui.T(ctx, "contrast.pass")
	}
	for _, deed := range review.Deeds(m.Position, best) {
		if !deed.DoneBy(m.Position, played) {
			return ui.Counted(betterText[deed.Act], int(m.printed(0, deed.Point))).In(ctx)
		}
	}
	if hit := (review.Deed{Act: review.Hit}); hit.DoneBy(m.Position, played) && !hit.DoneBy(m.Position, best) {
		return ui.T(ctx, "contrast.no_hit")
	}
	holds := func(turn engine.Turn, at engine.Point) bool { return m.Position.Play(turn).Flipped().Checkers(at) >= 2 }
	for _, step := range played.Steps() {
		if step.From != engine.Bar && holds(best, step.From) && !holds(played, step.From) {
			return ui.Counted("contrast.keeps", int(m.printed(0, step.From))).In(ctx)
		}
	}
	return ""
}
