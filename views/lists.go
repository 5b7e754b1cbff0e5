package views

import (
	"fmt"
	"time"

	"github.com/a-h/templ"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/views/home"
	"zarsiztavla/views/play"
	"zarsiztavla/views/players"
	"zarsiztavla/views/ui"
)

// Overview is what a player's front page shows.
type Overview home.Overview

// Home lists a player's open challenges and games, in the order given.
func Home(games []game.Snapshot, challenges []model.Challenge, away account.Vacation, now time.Time) Page {
	return HomeWith(Overview{Games: games, Challenges: challenges}, away, now)
}

// HomeWith is Home with the whole of an Overview.
func HomeWith(overview Overview, away account.Vacation, now time.Time) Page {
	o, shown := home.Overview(overview), []string{fmt.Sprint(away.Until.After(now))}
	for _, g := range o.Games {
		shown = append(shown, fmt.Sprint(g.Names, g.Rev, g.Changed.UnixMilli(), ui.FaceDue(g.View, now), g.Offers, o.Marks[g.ID]))
	}
	invites := false
	for _, c := range o.Challenges {
		invites = invites || c.IsLive()
		shown = append(shown, string(c.ID))
	}
	return Page{title: ui.Plain("home.title"), body: home.Games(o), invites: invites, live: ui.Updates{
		Path: "/", Version: ui.Digest(shown), Parts: []templ.Component{home.Others(o)}, PartsVersion: play.ListedVersion(o.Featured) + players.OnlineVersion(o.Followed) + ui.Digest(o.Tournaments),
	}}
}

// Welcome is the front page for a visitor.
func Welcome() Page { return WelcomeWith(game.Snapshot{}) }

// WelcomeWith is Welcome with a public game in place of the example, unless that is the zero Game.
func WelcomeWith(featured game.Snapshot) Page {
	page := Page{title: ui.Plain("welcome.title"), body: home.Welcome(featured)}
	page.live = ui.Updates{Version: "welcome", Parts: []templ.Component{home.Showcase(featured)}, PartsVersion: play.ListedVersion(featured)}
	if featured.ID != "" {
		page.live.Path, page.live.Pulse = "/", true
	}
	return page
}

// Watch lists public games in play.
func Watch(games []game.Snapshot) Page {
	return Page{title: ui.Plain("watch.title"), body: home.Watch(games), live: ui.Updates{Path: "/watch", Pulse: true, Version: play.ListedVersion(games...)}}
}

// Listing is one page of the reader's finished games.
type Listing home.Listing

// History lists finished games.
func History(l Listing) Page {
	return Page{title: ui.Plain("history.title"), body: home.History(home.Listing(l))}
}

// FilteredStandings are those that the history can be narrowed to.
func FilteredStandings() []game.SeatStatus { return home.FilteredStandings() }

// About says who runs the site, and what it stores.
func About(operator, contact string) Page {
	return Page{title: ui.Plain("about.title"), body: home.About(operator, contact)}
}
