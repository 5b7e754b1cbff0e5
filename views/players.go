package views

import (
	"zarsiztavla/db/model"
	"zarsiztavla/views/players"
	"zarsiztavla/views/ui"
)

// Profile shows a player and how their games stand.
func Profile(p model.Profile) Page {
	return Page{title: ui.Named("profile.title", string(p.Name)), body: players.Profile(p, string(p.Name))}
}

// Leaderboard ranks players in the order given. Someone who is Unranked gets a dash.
func Leaderboard(leaders []model.Person) Page { return LeaderboardOf(model.Leaderboard{}, leaders) }

// LeaderboardOf is Leaderboard for any of the boards.
func LeaderboardOf(board model.Leaderboard, leaders []model.Person) Page {
	return Page{title: ui.Plain("leaders.title"), body: players.Leaderboard(leaders, board)}
}

// Following lists those whom the reader follows.
func Following(followed []model.Person) Page {
	return Page{title: ui.Plain("follow.title"), body: players.Following(followed), live: ui.Updates{Path: "/following", Version: players.OnlineVersion(followed)}}
}

// Search lists the players found for what was typed.
func Search(typed string, found []model.Person) Page {
	return Page{title: ui.Plain("search.title"), body: players.Search(typed, found)}
}

// Found is the part of Search that follows the typing.
func Found(typed string, found []model.Person) Page {
	return Page{body: players.FoundList(typed, found)}
}
