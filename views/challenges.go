package views

import (
	"github.com/a-h/templ"

	"zarsiztavla/db/account"
	"zarsiztavla/db/club"
	"zarsiztavla/engine/match"
	"zarsiztavla/views/internal/challenges"
	"zarsiztavla/views/internal/paths"
	"zarsiztavla/views/internal/ui"
)

// NewChallenge is the page that challenges a player or makes a link.
func NewChallenge(f Form, terms match.Terms) Page {
	return Page{title: ui.Plain("challenge.new"), body: challenges.New(f.plain(), terms)}
}

// ChallengePage shows a challenge.
func ChallengePage(c club.Challenge, reader account.ID) Page {
	return Page{
		title: challenges.Heading(c, reader), body: challenges.Challenge(c), summary: ui.Plain("challenge.summary"),
		live: ui.Live{Path: paths.Challenge(c.ID), Version: string(c.Status)},
	}
}

// Lobby lists open challenges, under a button that takes one or adds one.
func Lobby(listed []club.Challenge, terms match.Terms, problem string) Page {
	ids := make([]club.ChallengeID, len(listed))
	for i, c := range listed {
		ids[i] = c.ID
	}
	list := challenges.LobbyList(listed)
	return Page{title: ui.Plain("lobby.title"), body: challenges.Lobby(list, terms, problem), live: ui.Live{
		Path: "/lobby", Watching: LobbyTopic, Version: LobbyTopic, Parts: []templ.Component{list}, PartsVersion: ui.Digest(ids),
	}}
}

// UsualTerms are those that a form starts with.
func UsualTerms() match.Terms { return ui.UsualTerms() }

// RememberedTerms are the usual ones, with the rules and the length that a form had last.
func RememberedTerms(chosen account.Preferences, form account.Preference) match.Terms {
	return ui.RememberedTerms(chosen, form)
}
