// Package players draws profiles, the search and the leaderboard.
package players

import (
	"zarsiztavla/db/model"
	"zarsiztavla/views/ui"
)

// Profile is the page of one player.
func Profile(p model.Profile) ui.Page {
	return ui.Page{Title: ui.Named("profile.title", string(p.Name)), Body: profile(p, string(p.Name))}
}

// Leaderboard is the page that ranks players in the order given. An unranked player gets a dash.
func Leaderboard(b model.Leaderboard, leaders []model.Person) ui.Page {
	return ui.Page{Title: ui.Plain("leaders.title"), Body: leaderboard(leaders, b)}
}

// Following is the page of the players whom the reader follows.
func Following(followed model.Following) ui.Page {
	path := ui.PagePath("/following", "page", followed.People.Number)
	return ui.Page{
		Title:   ui.Plain("follow.title"),
		Body:    following(followed.People),
		Updates: ui.Updates{Path: path, Version: OnlineVersion(followed)},
	}
}

// Search is the page of the players who were found for what was typed.
func Search(typed string, found []model.Person) ui.Page {
	return ui.Page{Title: ui.Plain("search.title"), Body: search(typed, found)}
}

// Found is the part of Search that htmx replaces as the reader types.
func Found(typed string, found []model.Person) ui.Page {
	return ui.Page{Body: foundList(typed, found)}
}
