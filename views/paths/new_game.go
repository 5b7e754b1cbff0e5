package paths

import (
	"strings"

	"zarsiztavla/engine/game"
)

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

// WithSetup is the path of a new game's form, with the position, the rules and the odds of a game from a position
// chosen in it. For any other game it is the path alone.
func WithSetup(form string, terms game.Terms) string {
	if !terms.FromPosition() {
		return form
	}
	separator := "?"
	if strings.Contains(form, "?") {
		separator = "&"
	}
	return form + separator + "position=" + urlSafe.Replace(terms.Setup.Position.String()) +
		"&first=" + Giver(terms.Setup.First) + "&rules=" + terms.Ruleset.String() + oddsQuery(terms.Odds)
}

// PlayFrom is the page that starts a game from a position, against the computer or a friend. game.TermsFrom makes the
// terms, in which the reader is the Challenger.
func PlayFrom(terms game.Terms) string { return WithSetup(NewWithComputer, terms) }
