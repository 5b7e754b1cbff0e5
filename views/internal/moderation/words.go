// Package moderation draws the form for a report, the moderators' pages, and what a player is told of their acts.
package moderation

import (
	"context"
	"time"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"zarsiztavla/db/club"
	"zarsiztavla/views/i18n"
	"zarsiztavla/views/internal/ui"
)

var (
	causeText  = map[club.Cause]i18n.Key{club.Abuse: "cause.abuse", club.Cheating: "cause.cheating", club.BadName: "cause.name", club.OtherCause: "cause.something_else"}
	sentText   = map[club.Recipient]i18n.Key{club.ToModerators: "report.sent", club.ToHost: "report.sent_to_host"}
	matterText = map[club.Matter]i18n.Key{
		club.AboutPlayer: "matter.player", club.AboutMessage: "matter.message", club.AboutGame: "matter.game",
		club.AboutClub: "matter.club", club.AboutTournament: "matter.tournament",
	}
)

// deedText has the button that does a deed and what it will do, and then how the log and its player are told of it.
var deedText = map[club.Deed]struct{ label, effect, logged, told i18n.Key }{
	club.Warn:     {"deed.warn", "effect.warn", "logged.warn", "told.warn"},
	club.Mute:     {"deed.mute", "effect.mute", "logged.mute", "told.mute"},
	club.Rename:   {"deed.rename", "effect.rename", "logged.rename", "told.rename"},
	club.Suspend:  {"deed.suspend", "effect.suspend", "logged.suspend", "told.suspend"},
	club.Restore:  {"deed.restore", "effect.restore", "logged.restore", "told.restore"},
	club.Annul:    {"deed.annul", "effect.annul", "logged.annul", "told.annul"},
	club.Retitle:  {"deed.retitle", "effect.retitle", "logged.retitle", "told.retitle"},
	club.Dismiss:  {"deed.dismiss", "effect.dismiss", "logged.dismiss", ""},
	club.TakeDown: {logged: "logged.take_down", told: "told.take_down"},
	club.Close:    {logged: "logged.close"},
	club.Appoint:  {logged: "logged.appoint", told: "told.appoint"},
	club.Relieve:  {logged: "logged.relieve", told: "told.relieve"},
}

func told(a club.Act) ui.Message { return ui.Plain(deedText[a.Deed].told).With(a.Amount, a.NewName) }

func logged(a club.Act) ui.Message {
	return ui.Named(deedText[a.Deed].logged, string(a.Name)).With(a.Amount, a.NewName)
}

// span writes how long a turn took.
func span(ctx context.Context, took time.Duration) string {
	if took >= 100*time.Second {
		return ui.Duration(ctx, took)
	}
	return ui.Plain("desk.seconds").With(0, message.NewPrinter(language.Make(string(ui.FrameOf(ctx).Language))).Sprintf("%.1f", took.Seconds())).In(ctx)
}
