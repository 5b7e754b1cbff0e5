package views

import (
	"zarsiztavla/db/model"
	"zarsiztavla/views/moderation"
	"zarsiztavla/views/ui"
)

// ReportForm is a report in the making, with what it is about.
type ReportForm moderation.Form

// Report is the page that sends one, or says that it has been sent.
func Report(form ReportForm) Page {
	f := moderation.Form(form)
	return Page{title: f.Heading(), body: moderation.Report(f), address: f.Path(), sheet: eventSheet}
}

// Sanctions lists what the moderators have done to the reader.
func Sanctions(acts []model.ModAction) Page {
	return Page{title: ui.Plain("standing.title"), body: moderation.Standing(acts), sheet: eventSheet}
}

// Queue lists the reports that wait.
func Queue(reports []model.Report) Page {
	return Page{title: ui.Plain("desk.title"), body: moderation.Queue(reports), sheet: eventSheet, live: ui.Updates{Path: "/moderation", Version: ui.Digest(reports)}}
}

// Log lists the moderators' acts. more is set if there are older ones.
func Log(acts []model.ModAction, more bool) Page {
	return Page{title: ui.Plain("desk.log"), body: moderation.Log(acts, more), sheet: eventSheet}
}

// Case is a player before a moderator, with the report that has brought them there, if any.
type Case moderation.Case

// Dossier shows a Case, and what can be done about it.
func Dossier(c Case) Page {
	return Page{title: ui.Named("profile.title", string(c.Dossier.Name)), body: moderation.Dossier(moderation.Case(c)), sheet: eventSheet}
}
