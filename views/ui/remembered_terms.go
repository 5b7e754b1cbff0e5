package ui

import (
	"slices"
	"strconv"

	"zarsiztavla/db/account"
	"zarsiztavla/engine/game"
)

// UsualTerms are the terms that a form starts with.
func UsualTerms() game.Terms { return game.Terms{Days: 3} }

// otherTerms has the preferences in which a form remembers more than its rules. A form that lacks a term has none.
var otherTerms = map[account.Preference]struct{ pace, rated, public account.Preference }{
	account.FriendTerms:   {account.FriendPace, account.FriendRated, account.FriendPublic},
	account.LobbyTerms:    {pace: account.LobbyPace, rated: account.LobbyRated},
	account.ComputerTerms: {pace: account.ComputerPace},
}

// RememberedTerms returns the terms that were last chosen in a form.
func RememberedTerms(chosen account.Preferences, form account.Preference) game.Terms {
	last, _ := game.FromCode(string(chosen.Of(form))) // every choice is a code
	terms, other := last.Terms, otherTerms[form]
	if other.pace != "" {
		// A pace is either days or a clock, and what fails to parse is zero.
		terms.Days, _ = game.ParseDays(string(chosen.Of(other.pace)))
		terms.Control, _ = game.ParseTimeControl(string(chosen.Of(other.pace)))
	}
	terms.Rated = other.rated != "" && chosen.Of(other.rated) == account.On
	terms.Public = other.public != "" && chosen.Of(other.public) == account.On
	return terms
}

// TermsToRemember returns the preferences that must change for a form to remember these terms. A clock that the form
// does not offer is not remembered.
func TermsToRemember(chosen account.Preferences, form account.Preference, terms game.Terms) account.Preferences {
	pace := strconv.Itoa(int(terms.Days))
	if terms.IsLive() {
		pace = terms.Control.String()
	}
	other, switched := otherTerms[form], map[bool]account.Choice{false: account.Off, true: account.On}
	changes := account.Preferences{}
	for preference, choice := range (account.Preferences{
		form:         account.Choice(terms.NewGame(game.Match{}).Code()),
		other.pace:   account.Choice(pace),
		other.rated:  switched[terms.Rated],
		other.public: switched[terms.Public],
	}) {
		if slices.Contains(preference.Choices(), choice) && choice != chosen.Of(preference) {
			changes[preference] = choice
		}
	}
	return changes
}
