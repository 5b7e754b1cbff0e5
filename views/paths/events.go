package paths

import (
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
)

// Tournament is where one is shown.
func Tournament(id model.TournamentID) string { return "/tournaments/" + string(id) }

// Club is where one is shown.
func Club(id model.ClubID) string { return "/clubs/" + string(id) }

// Ladder is where a club's or the site's is shown.
func Ladder(id model.ClubID) string {
	if id == model.SiteLadder {
		return "/ladder"
	}
	return Club(id) + "/ladder"
}

// Event is where a game's tournament or ladder is shown.
func Event(e game.Competition) string {
	if e.Ladder() {
		return Ladder(model.ClubID(e.ID))
	}
	return Tournament(model.TournamentID(e.ID))
}
