package paths

import (
	"fmt"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
)

// Dossier is where a moderator sees a player.
func Dossier(id account.ID) string { return fmt.Sprint("/moderation/players/", id) }

// Report is where a moderator sees a report.
func Report(id model.ReportID) string { return fmt.Sprint("/moderation/reports/", id) }

// Reported is the address of the page of the player, game, club or tournament that a report is about.
func Reported(about model.ReportSubject, target string) string {
	switch about {
	case model.AboutPlayer:
		return Profile(target)
	case model.AboutClub:
		return Club(model.ClubID(target))
	case model.AboutTournament:
		return Tournament(model.TournamentID(target))
	default:
		return Game(game.ID(target))
	}
}
