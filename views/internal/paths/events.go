package paths

import (
	"zarsiztavla/db/club"
	"zarsiztavla/engine/match"
)

// Tournament is where one is shown.
func Tournament(id club.TournamentID) string { return "/tournaments/" + string(id) }

// Club is where one is shown.
func Club(id club.ID) string { return "/clubs/" + string(id) }

// Ladder is where a club's or the site's is shown.
func Ladder(id club.ID) string {
	if id == club.SiteLadder {
		return "/ladder"
	}
	return Club(id) + "/ladder"
}

// Event is where a game's tournament or ladder is shown.
func Event(e match.Event) string {
	if e.Ladder() {
		return Ladder(club.ID(e.ID))
	}
	return Tournament(club.TournamentID(e.ID))
}
