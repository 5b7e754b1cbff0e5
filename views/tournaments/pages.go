package tournaments

import (
	"slices"
	"time"

	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/views/paths"
	"zarsiztavla/views/play"
	"zarsiztavla/views/ui"
)

// Index is the page of the reader's own tournaments, and of those that they could join: in their clubs, and the site's.
func Index(own model.Paged[model.Tournament], open, monthly []model.Tournament) ui.Page {
	monthly = slices.DeleteFunc(slices.Clone(monthly), func(t model.Tournament) bool {
		return slices.ContainsFunc(own.Entries, func(joined model.Tournament) bool { return joined.ID == t.ID })
	})
	return ui.Page{Title: ui.Plain("tournament.all"), Body: index(own, open, monthly)}
}

// New is the page that makes a tournament, in a club if the setup names one. The form's text is the time of the start.
func New(setup model.TournamentSetup, club model.ClubDetails, f ui.Form) ui.Page {
	page := ui.Page{Title: ui.Plain("tournament.new"), Body: form(setup, club, f), Styles: ui.TableStyles}
	if setup.Club != "" {
		page.Address = "/tournaments/new?club=" + string(setup.Club)
	}
	return page
}

// Edit is the page that changes a tournament, or only its name once it has begun. The form's text is the time of the
// start, in the tournament's zone.
func Edit(t model.Tournament, f ui.Form) ui.Page {
	return ui.Page{
		Title: ui.Plain("season.edit"), Body: editForm(t, f), Styles: ui.TableStyles,
		Address: paths.Tournament(t.ID) + "/edit",
	}
}

// Tournament is the page of one tournament. A Stranger is shown only what they need to join it.
func Tournament(drawn Drawn, reader model.TournamentViewer, now time.Time, problem string) ui.Page {
	m := newModel(drawn, reader, now)
	page := ui.Page{
		Title: ui.Titled("event.title", m.Name), Summary: ui.Plain("tournament.summary"), Styles: ui.TableStyles,
	}
	if m.Stranger {
		page.Body, page.Address = invitation(m, problem), m.link()
	} else {
		page.Body, page.Updates = body(m, problem), m.Updates()
	}
	return page
}

// Television is a tournament for a screen that a room watches. It marks nothing as the reader's own. It asks
// for news every few seconds, since its boards change with every turn.
func Television(drawn Drawn, reader model.TournamentViewer, boards []game.Snapshot) ui.Page {
	m := newModel(drawn, model.TournamentViewer{Listed: reader.Listed, Key: reader.Key}, time.Time{})
	return ui.Page{
		Title: ui.Titled("event.title", m.Name), Body: television(m, boards), Styles: ui.TableStyles,
		Updates: ui.Updates{
			Path: m.withKey(m.path() + "/tv"), Pulse: true, Version: reader.Revision + play.ListedVersion(boards...),
		},
	}
}
