package tournaments

import (
	"context"
	"strconv"
	"strings"

	"zarsiztavla/db/model"
	"zarsiztavla/views/i18n"
	"zarsiztavla/views/ui"
)

var repeatText = map[model.Repeat]i18n.Key{
	model.Once: "season.once", model.Weekly: "season.weekly", model.Monthly: "season.monthly",
}

// Description says in one line how a tournament is played, and whom it is for.
func Description(ctx context.Context, t model.Tournament) string {
	parts := []string{planText(ctx, t), ui.TermsText(ctx, t.Terms)}
	for _, option := range []struct {
		chosen bool
		text   ui.Message
	}{
		{t.AtOdds, ui.Plain("tournament.odds")},
		{t.Bots, ui.Plain("tournament.bots")},
		{t.Late, ui.Plain("evening.late")},
		{t.ThirdPlace, ui.Plain("season.third_place")},
		{t.Terms.IsLive(), ui.Plain("evening.break_of").With(0, breakText(t.Break).In(ctx))},
		{t.Band != model.Band{}, bandText(t.Band)},
		{t.Repeat != model.Once, ui.Plain(repeatText[t.Repeat])},
	} {
		if option.chosen {
			parts = append(parts, option.text.In(ctx))
		}
	}
	return strings.Join(parts, " · ")
}

func bandText(b model.Band) ui.Message {
	switch {
	case b.Max == 0:
		return ui.Counted("season.band_from", b.Min)
	case b.Min == 0:
		return ui.Counted("season.band_to", b.Max)
	default:
		return ui.Plain("season.band").With(b.Min, strconv.Itoa(b.Max))
	}
}
