package views

import (
	"zarsiztavla/db/model"
	"zarsiztavla/views/clubs"
	"zarsiztavla/views/paths"
	"zarsiztavla/views/ui"
)

// Clubs lists the reader's own, and those that are listed.
func Clubs(own, listed []model.Club) Page {
	return Page{title: ui.Plain("club.all"), body: clubs.Index(own, listed)}
}

// NewClub is the form that founds one.
func NewClub(typed model.ClubDetails, problem string) Page {
	return Page{title: ui.Plain("club.new"), body: clubs.New(typed, problem)}
}

// ClubAction is something that can be done on a club's page.
type ClubAction = clubs.Action

// The actions.
const (
	JoinClub   = clubs.Join
	EditClub   = clubs.Edit
	RenewLink  = clubs.Renew
	Announce   = clubs.Announce
	Unannounce = clubs.Unannounce
	HandOnClub = clubs.HandOn
	TakeDown   = clubs.TakeDown
)

// ClubForm is what has just been done on a club's page, or refused.
type ClubForm = clubs.Form

// Club shows one.
func Club(home model.ClubHome, f ClubForm) Page {
	page := Page{title: ui.Titled("event.title", home.Name), summary: ui.Plain("club.summary"), body: clubs.Body(home, f), sheet: eventSheet}
	if f.Action != "" && (home.Role.Inside() || home.AccessReport != 0) {
		page.address = paths.Club(home.ID)
	}
	return page
}

// Members is a club's roster.
func Members(home model.ClubHome) Page {
	return Page{title: ui.Titled("club.members_of", home.Name), body: clubs.Roster(home), sheet: eventSheet}
}

// Ladder shows a club's or the site's.
func Ladder(l model.Ladder, problem string) Page {
	return Page{title: ui.LadderTitle(l.Club), body: clubs.Ladder(l, problem), sheet: eventSheet}
}
