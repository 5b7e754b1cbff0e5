package moderation

import (
	"zarsiztavla/db/model"
	"zarsiztavla/views/ui"
)

// Report is the page that sends a report, or says that it has been sent.
func Report(f Form) ui.Page {
	return ui.Page{Title: f.Heading(), Body: report(f), Address: f.Path()}
}

// OwnSanctions is the page of what the moderators have done to the reader.
func OwnSanctions(acts []model.ModAction) ui.Page {
	return ui.Page{Title: ui.Plain("standing.title"), Body: standing(acts)}
}

// Queue is the page of the reports that wait for a moderator.
func Queue(reports []model.Report) ui.Page {
	return ui.Page{
		Title:   ui.Plain("desk.title"),
		Body:    queue(reports),
		Updates: ui.Updates{Path: "/moderation", Version: ui.Digest(reports)},
	}
}

// Log is a page of the moderators' actions. more is set if there are older ones.
func Log(acts []model.ModAction, more bool) ui.Page {
	return ui.Page{Title: ui.Plain("desk.log"), Body: actLog(acts, more)}
}

// Dossier is the page that shows a moderator a Case, and what can be done about it.
func Dossier(c Case) ui.Page {
	return ui.Page{Title: ui.Named("profile.title", string(c.Dossier.Name)), Body: dossier(c)}
}
