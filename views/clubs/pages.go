package clubs

import (
	"zarsiztavla/db/model"
	"zarsiztavla/views/paths"
	"zarsiztavla/views/ui"
)

// Index is the page of the reader's own clubs, and of those that are listed.
func Index(own []model.Club, listed model.Paged[model.Club]) ui.Page {
	return ui.Page{Title: ui.Plain("club.all"), Body: index(own, listed)}
}

// New is the page that founds a club.
func New(typed model.ClubDetails, problem string) ui.Page {
	return ui.Page{Title: ui.Plain("club.new"), Body: newClub(typed, problem)}
}

// Club is the page of one club.
func Club(home model.ClubHome, f Form) ui.Page {
	page := ui.Page{
		Title:   ui.Titled("event.title", home.Name),
		Body:    club(home, f),
		Summary: ui.Plain("club.summary"),
		Styles:  ui.TableStyles,
	}
	if f.Action != "" && (home.Role.Inside() || home.AccessReport != 0) {
		page.Address = paths.Club(home.ID)
	}
	return page
}

// Members is the page of a club's members.
func Members(home model.ClubHome) ui.Page {
	return ui.Page{Title: ui.Titled("club.members_of", home.Name), Body: roster(home), Styles: ui.TableStyles}
}

// Ladder is the page of a club's ladder, or of the site's.
func Ladder(l model.Ladder, problem string) ui.Page {
	return ui.Page{Title: ui.LadderTitle(l.Club), Body: ladder(l, problem), Styles: ui.TableStyles}
}
