// Package moderation draws the form for a report, the moderators' pages, and what a player is told of their acts.
package moderation

import (
	"context"
	"time"

	"zarsiztavla/db/model"
	"zarsiztavla/views/i18n"
	"zarsiztavla/views/ui"
)

var (
	causeText = map[model.ReportCause]i18n.Key{
		model.Abuse:      "cause.abuse",
		model.Cheating:   "cause.cheating",
		model.BadName:    "cause.name",
		model.OtherCause: "cause.something_else",
	}
	sentText   = map[model.Recipient]i18n.Key{model.ToModerators: "report.sent", model.ToHost: "report.sent_to_host"}
	matterText = map[model.ReportSubject]i18n.Key{
		model.AboutPlayer: "matter.player", model.AboutMessage: "matter.message", model.AboutGame: "matter.game",
		model.AboutClub: "matter.club", model.AboutTournament: "matter.tournament",
	}
)

// actionText has four sentences for each kind of action: its button, what it will do, its line in the log,
// and what its player is told.
var actionText = map[model.ModActionKind]struct{ label, effect, logged, told i18n.Key }{
	model.Warn:     {"deed.warn", "effect.warn", "logged.warn", "told.warn"},
	model.Mute:     {"deed.mute", "effect.mute", "logged.mute", "told.mute"},
	model.Rename:   {"deed.rename", "effect.rename", "logged.rename", "told.rename"},
	model.Suspend:  {"deed.suspend", "effect.suspend", "logged.suspend", "told.suspend"},
	model.Restore:  {"deed.restore", "effect.restore", "logged.restore", "told.restore"},
	model.Annul:    {"deed.annul", "effect.annul", "logged.annul", "told.annul"},
	model.Retitle:  {"deed.retitle", "effect.retitle", "logged.retitle", "told.retitle"},
	model.Dismiss:  {"deed.dismiss", "effect.dismiss", "logged.dismiss", ""},
	model.TakeDown: {logged: "logged.take_down", told: "told.take_down"},
	model.Close:    {logged: "logged.close"},
	model.Appoint:  {logged: "logged.appoint", told: "told.appoint"},
	model.Relieve:  {logged: "logged.relieve", told: "told.relieve"},

	model.AddAdmin:       {logged: "logged.add_admin", told: "told.add_admin"},
	model.RemoveAdmin:    {logged: "logged.remove_admin", told: "told.remove_admin"},
	model.IssueCode:      {logged: "logged.issue_code", told: "told.issue_code"},
	model.SetBanner:      {logged: "logged.set_banner"},
	model.ClearBanner:    {logged: "logged.clear_banner"},
	model.DownloadBackup: {logged: "logged.download"},
}

func told(a model.ModAction) ui.Message {
	return ui.Plain(actionText[a.Kind].told).With(a.Amount, a.NewName)
}

func logged(a model.ModAction) ui.Message {
	return ui.Named(actionText[a.Kind].logged, string(a.Name)).With(a.Amount, a.NewName)
}

// span writes how long a turn took.
func span(ctx context.Context, took time.Duration) string {
	if took >= 100*time.Second {
		return ui.Duration(ctx, took)
	}
	return ui.Plain("desk.seconds").With(0, ui.Tenths(ctx, took.Seconds())).In(ctx)
}
