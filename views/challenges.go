package views

import (
	"context"
	"fmt"
	"image"
	"io"

	"github.com/a-h/templ"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/views/challenges"
	"zarsiztavla/views/paths"
	"zarsiztavla/views/ui"
)

// NewChallenge is the page that challenges a player or makes a link.
func NewChallenge(f Form, terms game.Terms) Page {
	return Page{title: ui.Plain("challenge.new"), body: challenges.New(f.plain(), terms)}
}

// ChallengePage shows a challenge.
func ChallengePage(c model.Challenge, reader account.ID) Page { return Invitation(c, reader, Form{}) }

// Invitation is ChallengePage with the nickname that a guest has typed.
func Invitation(c model.Challenge, reader account.ID, f Form) Page {
	return Page{
		title: challenges.Heading(c, reader), body: challenges.Challenge(c, f.plain()), invites: c.IsLive(),
		summary: ui.Plain("challenge.summary"), preview: paths.Challenge(c.ID) + paths.PreviewEnding,
		live: ui.Updates{Path: paths.Challenge(c.ID), Version: fmt.Sprint(c.Status, "-", c.Unattended)},
	}
}

// ChallengePreview writes the PNG for a link to a challenge.
func ChallengePreview(ctx context.Context, w io.Writer, c model.Challenge, f Frame) error {
	return writePicture(ctx, w, f, func(ctx context.Context) (image.Image, error) { return challenges.Picture(ctx, c) })
}

// Seek is where a player waits for a live game. about counts the other players who are online.
func Seek(own model.Challenge, others []model.Challenge, about int) Page {
	company := challenges.Company(others, about)
	return Page{title: ui.Plain("seek.title"), body: challenges.Seek(own, company), live: ui.Updates{
		Path: paths.Challenge(own.ID), Watching: LobbyTopic, Pulse: true, Version: string(own.Status),
		Parts: []templ.Component{company}, PartsVersion: fmt.Sprint(about, "-", listVersion(others)),
	}}
}

func listVersion(listed []model.Challenge) string {
	ids := make([]model.ChallengeID, len(listed))
	for i, c := range listed {
		ids[i] = c.ID
	}
	return ui.Digest(ids)
}

// Lobby lists open challenges, under a button that takes one or adds one.
func Lobby(listed []model.Challenge, terms game.Terms, problem string) Page {
	list := challenges.LobbyList(listed)
	return Page{title: ui.Plain("lobby.title"), invites: true, body: challenges.Lobby(list, terms, problem), live: ui.Updates{
		Path: "/lobby", Watching: LobbyTopic, Version: LobbyTopic, Parts: []templ.Component{list}, PartsVersion: listVersion(listed), Pulse: true,
	}}
}

// UsualTerms are those that a form starts with.
func UsualTerms() game.Terms { return ui.UsualTerms() }

// RememberedTerms are the usual ones, with the rules and the length that a form had last.
func RememberedTerms(chosen account.Preferences, form account.Preference) game.Terms {
	return ui.RememberedTerms(chosen, form)
}
