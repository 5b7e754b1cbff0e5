package paths

import "zarsiztavla/engine/game"

// These are the page that asks whom to play, and the pages that it leads to.
const (
	NewGame         = "/new"
	NewWithFriend   = "/new/friend"
	NewWithAnyone   = "/new/anyone"
	NewWithComputer = "/new/computer"
)

// ChallengeAtOdds is ChallengePlayer with odds chosen in the form.
func ChallengeAtOdds(name string, odds game.Odds) string {
	return ChallengePlayer(name) + oddsQuery(odds)
}
