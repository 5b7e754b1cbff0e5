// Package challenges draws invitations and the lobby.
package challenges

import (
	"fmt"

	"github.com/a-h/templ"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/views/paths"
	"zarsiztavla/views/ui"
)

// LobbyTopic is what the lobby's page watches. A game's page watches the game's ID.
const LobbyTopic = "lobby"

// Challenge is the page of one challenge. The form's text is the nickname that a guest has typed.
func Challenge(c model.Challenge, reader account.ID, f ui.Form) ui.Page {
	return ui.Page{
		Title:          heading(c, reader),
		Body:           challenge(c, f),
		OffersLiveGame: c.IsLive(),
		Summary:        ui.Plain("challenge.summary"),
		Preview:        paths.Challenge(c.ID) + paths.PreviewEnding,
		Updates:        ui.Updates{Path: paths.Challenge(c.ID), Version: fmt.Sprint(c.Status, "-", c.Unattended)},
	}
}

// Seek is the page on which a player waits for a live game.
func Seek(own model.Challenge, others []model.Challenge, company Company) ui.Page {
	list := otherPlayers(others, company.Online)
	return ui.Page{Title: seekTitle(own), Body: seek(own, list, company.Level), Updates: ui.Updates{
		Path: paths.Challenge(own.ID), Watching: LobbyTopic, Pulse: true, Version: string(own.Status),
		Parts: []templ.Component{list}, PartsVersion: fmt.Sprint(company.Online, "-", listVersion(others)),
	}}
}

func listVersion(listed []model.Challenge) string {
	shown := make([]string, len(listed))
	for i, c := range listed {
		shown[i] = string(c.ID) + string(c.Challenger.Name) + c.Challenger.Rating.String()
	}
	return ui.Digest(shown)
}
