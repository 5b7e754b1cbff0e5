package paths

import (
	"fmt"

	"zarsiztavla/db/account"
	"zarsiztavla/db/club"
	"zarsiztavla/engine/match"
)

// Dossier is where a moderator sees a player.
func Dossier(id account.ID) string { return fmt.Sprint("/moderation/players/", id) }

// Report is where a moderator sees one.
func Report(id club.ReportID) string { return fmt.Sprint("/moderation/reports/", id) }

// Reported is the page of what a report is about.
func Reported(about club.Matter, target string) string {
	switch about {
	case club.AboutPlayer:
		return Profile(target)
	case club.AboutClub:
		return Club(club.ID(target))
	case club.AboutTournament:
		return Tournament(club.TournamentID(target))
	default:
		return Game(match.ID(target))
	}
}
