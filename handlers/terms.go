package handlers

import (
	"cmp"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/engine/match"
)

// readRules reads the rules and the length of a match, and has the form that they came from
// remember them. A request that names no rules has made no choice.
func (s *server) readRules(c echo.Context, form account.Preference) (match.Terms, error) {
	terms, err := match.ParseTerms(c.FormValue("rules"), c.FormValue("points"))
	choice := account.Choice(terms.Game(match.Series{}).Code())
	if err != nil || c.FormValue("rules") == "" || choice == preferencesOf(c).Of(form) {
		return terms, err
	}
	return terms, noted(s.keepPreferences(c, account.Preferences{form: choice}))
}

// readTerms is readRules with the pace and the stake of a game between two people.
func (s *server) readTerms(c echo.Context, form account.Preference) (match.Terms, error) {
	terms, rulesErr := s.readRules(c, form)
	var daysErr, ratedErr error
	terms.Days, daysErr = match.ParseDays(c.FormValue("days"))
	terms.Rated, ratedErr = readSwitch(c, "rated")
	return terms, cmp.Or(daysErr, ratedErr, rulesErr)
}
