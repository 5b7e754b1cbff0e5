package paths

import (
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
)

// Tournament is where a tournament is shown.
func Tournament(id model.TournamentID) string { return "/tournaments/" + string(id) }

// Club is where a club is shown.
func Club(id model.ClubID) string { return "/clubs/" + string(id) }

// Ladder is where a club's or the site's ladder is shown.
func Ladder(id model.ClubID) string {
	if id == model.SiteLadder {
		return "/ladder"
	}
	return Club(id) + "/ladder"
}

// Competition is where a game's tournament or ladder is shown.
func Competition(e game.Competition) string {
	if e.Ladder() {
		return Ladder(model.ClubID(e.ID))
	}
	return Tournament(model.TournamentID(e.ID))
}
