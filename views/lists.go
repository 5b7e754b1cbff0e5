package views

import (
	"fmt"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/club"
	"zarsiztavla/engine/match"
	"zarsiztavla/views/internal/home"
	"zarsiztavla/views/internal/ui"
)

// Home lists a player's open challenges and games, in the order given.
func Home(games []match.Game, challenges []club.Challenge, away account.Vacation, now time.Time) Page {
	shown := []string{fmt.Sprint(away.Until.After(now))}
	for _, g := range games {
		shown = append(shown, fmt.Sprint(g.Names, g.Rev, g.Changed.UnixMilli(), ui.FaceDue(g.View, now), g.Offers))
	}
	for _, c := range challenges {
		shown = append(shown, string(c.ID))
	}
	return Page{title: ui.Plain("home.title"), body: home.Games(games, challenges), live: ui.Live{Path: "/", Version: ui.Digest(shown)}}
}

// Welcome is the front page for a visitor.
func Welcome() Page { return Page{title: ui.Plain("welcome.title"), body: home.Welcome()} }

// Listing is one page of the reader's finished games.
type Listing home.Listing

// History lists finished games.
func History(l Listing) Page {
	return Page{title: ui.Plain("history.title"), body: home.History(home.Listing(l))}
}

// FilteredStandings are those that the history can be narrowed to.
func FilteredStandings() []match.Standing { return home.FilteredStandings() }
