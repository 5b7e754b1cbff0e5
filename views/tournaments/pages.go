package tournaments

import (
	"zarsiztavla/db/model"
	"zarsiztavla/views/ui"
)

// Index is the page of the reader's own tournaments, and of those that they could join.
func Index(own model.Paged[model.Tournament], open []model.Tournament) ui.Page {
	return ui.Page{Title: ui.Plain("tournament.all"), Body: index(own, open)}
}

// New is the page that makes a tournament, in a club if the setup names one. The form's text is the time of the start.
func New(setup model.TournamentSetup, club model.ClubDetails, f ui.Form) ui.Page {
	page := ui.Page{Title: ui.Plain("tournament.new"), Body: form(setup, club, f), Styles: ui.TableStyles}
	if setup.Club != "" {
		page.Address = "/tournaments/new?club=" + string(setup.Club)
	}
	return page
}

// Tournament is the page of one tournament.
func Tournament(drawn Drawn, reader model.TournamentViewer, problem string) ui.Page {
	m := newModel(drawn, reader)
	return ui.Page{
		Title:   ui.Titled("event.title", m.Name),
		Body:    body(m, problem),
		Summary: ui.Plain("tournament.summary"),
		Updates: m.Updates(),
		Styles:  ui.TableStyles,
	}
}
