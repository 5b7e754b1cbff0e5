// Package community draws the Community tab, and the games that there are to watch.
package community

import (
	"slices"

	"github.com/a-h/templ"

	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/views/challenges"
	"zarsiztavla/views/play"
	"zarsiztavla/views/players"
	"zarsiztavla/views/ui"
)

// Overview is what the Community tab shows.
type Overview struct {
	Lobby model.Lobby
	// Games are public, and in play.
	Games    []game.Snapshot
	Followed model.Following
}

// suggests reports whether the page names a player among those to invite.
func (o Overview) suggests(p model.Person) bool {
	return slices.ContainsFunc(o.Lobby.Invitees, func(invitee model.Person) bool { return invitee.ID == p.ID })
}

// PreviewLength is how many entries of each list the tab shows.
const PreviewLength = 3

func preview[T model.Challenge | game.Snapshot](all []T) []T {
	return all[:min(len(all), PreviewLength)]
}

// Community is the tab's page.
func Community(o Overview) ui.Page {
	return ui.Page{
		Title:          ui.Plain("nav.community"),
		Body:           overview(o),
		OffersLiveGame: len(o.Lobby.Listed) > 0,
		Updates: ui.Updates{
			Path: "/community", Pulse: true, Version: "community" + challenges.LobbyVersion(o.Lobby, PreviewLength),
			Parts: []templ.Component{inPlay(o.Games), people(o)},
			PartsVersion: play.ListedVersion(o.Games[:min(len(o.Games), PreviewLength+1)]...) +
				players.OnlineVersion(o.Followed),
		},
	}
}

// Watch is the page of public games in play. It is the same for every reader.
func Watch(games []game.Snapshot) ui.Page {
	return watchPage(watch(games), play.ListedVersion(games...))
}

// NothingToWatch is that page when there are none.
func NothingToWatch(invitees []model.Person) ui.Page {
	return watchPage(nothingToWatch(invitees), "empty"+players.PeopleVersion(invitees))
}

func watchPage(body templ.Component, version string) ui.Page {
	return ui.Page{
		Title: ui.Plain("watch.title"), Body: body, Updates: ui.Updates{Path: "/watch", Pulse: true, Version: version},
	}
}
