// Package home draws the front page, and a player's lists of games.
package home

import (
	"fmt"
	"time"

	"github.com/a-h/templ"

	"zarsiztavla/db/account"
	"zarsiztavla/engine/game"
	"zarsiztavla/views/play"
	"zarsiztavla/views/ui"
)

// Home is a player's front page.
func Home(o Overview, vacation account.Vacation, now time.Time) ui.Page {
	shown := []string{fmt.Sprint(vacation.Until.After(now), o.Games.More)}
	for _, g := range o.Games.Entries {
		clock := ui.FaceDue(g.View, now)
		shown = append(shown, fmt.Sprint(g.Names, g.Rev, g.Changed.UnixMilli(), clock, g.Offers, g.Marks))
	}
	offersLiveGame := false
	for _, c := range o.Challenges {
		offersLiveGame = offersLiveGame || c.IsLive()
		shown = append(shown, string(c.ID))
	}
	return ui.Page{
		Title:          ui.Plain("home.title"),
		Body:           overview(o),
		OffersLiveGame: offersLiveGame,
		Updates: ui.Updates{
			Path:         ui.PagePath("/", "page", o.Games.Number),
			Version:      ui.Digest(shown),
			Parts:        []templ.Component{wayUp(o.Achievements)},
			PartsVersion: ui.Digest(o.Achievements),
		},
	}
}

// Welcome is a visitor's front page. It leads to the featured game, unless that is zero.
func Welcome(featured game.Snapshot) ui.Page {
	page := ui.Page{Title: ui.Plain("welcome.title"), Body: welcome(featured), Updates: ui.Updates{
		Version: "welcome", Parts: []templ.Component{showcase(featured)}, PartsVersion: play.ListedVersion(featured),
	}}
	if featured.ID != "" {
		page.Updates.Path, page.Updates.Pulse = "/", true
	}
	return page
}

// History is a page of the reader's finished games.
func History(l Listing) ui.Page {
	return ui.Page{Title: ui.Plain("history.title"), Body: history(l)}
}

// About is the page that says who runs the site, and what it stores.
func About(operator, contact string) ui.Page {
	return ui.Page{Title: ui.Plain("about.title"), Body: about(operator, contact)}
}
