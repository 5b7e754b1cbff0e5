package views

import (
	"context"
	"io"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/static"
	"zarsiztavla/views/tournaments"
	"zarsiztavla/views/ui"
)

const eventSheet static.File = "css/events.css"

// Tournaments lists the reader's own, and those that they could join.
func Tournaments(own, open []model.Tournament) Page {
	return Page{title: ui.Plain("tournament.all"), body: tournaments.Index(own, open)}
}

// NewTournament is the form that makes one, in a club if the setup has one. What is typed is its start.
func NewTournament(setup model.TournamentSetup, home model.ClubDetails, f Form) Page {
	page := Page{title: ui.Plain("tournament.new"), body: tournaments.Form(setup, home, f.plain()), sheet: eventSheet}
	if setup.Club != "" {
		page.address = "/tournaments/new?club=" + string(setup.Club)
	}
	return page
}

// Tournament shows one as it stands. Unless whole is set, a long table is cut short.
func Tournament(t model.Crosstable, reader account.ID, problem string, whole bool) Page {
	m := tournaments.New(t, reader, whole)
	return Page{title: ui.Titled("event.title", t.Name), summary: ui.Plain("tournament.summary"), body: tournaments.Body(m, problem), live: m.Updates(), sheet: eventSheet}
}

// StandingsCSV writes a tournament's table, with semicolons and decimal commas or else commas and points.
func StandingsCSV(ctx context.Context, w io.Writer, t model.Crosstable, decimalPoint bool, f Frame) error {
	return tournaments.WriteCSV(ui.WithFrame(ctx, ui.Frame(f)), w, t, decimalPoint)
}
