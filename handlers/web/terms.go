package web

import (
	"cmp"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/engine/game"
)

// ReadRules reads the rules and the length of a match, and has the form that they came from
// remember them. A request that names no rules has made no choice, and a token cannot change the account.
func (s *Site) ReadRules(c echo.Context, form account.Preference) (game.Terms, error) {
	terms, err := game.ParseTerms(c.FormValue("rules"), c.FormValue("points"))
	choice := account.Choice(terms.NewGame(game.Match{}).Code())
	if _, hasToken := Token(c); err != nil || hasToken || c.FormValue("rules") == "" || choice == Preferences(c).Of(form) {
		return terms, err
	}
	return terms, IgnoreOutage(s.KeepPreferences(c, account.Preferences{form: choice}))
}

var (
	errClockAndDays = Invalid("error.clock_and_days")
	errRatedNoClock = Invalid("error.rated_no_clock")
)

// ReadTerms is ReadRules with the pace and the stake of a game between two people.
func (s *Site) ReadTerms(c echo.Context, form account.Preference) (game.Terms, error) {
	terms, rulesErr := s.ReadRules(c, form)
	var publicErr error
	terms.Public, publicErr = Switch(c, "public")
	terms, paceErr := ReadPace(c, terms)
	return terms, cmp.Or(paceErr, publicErr, rulesErr)
}

// ReadPace adds to some terms the days or the live clock, and the stake.
func ReadPace(c echo.Context, terms game.Terms) (game.Terms, error) {
	var daysErr, clockErr, ratedErr error
	terms.Days, daysErr = game.ParseDays(c.FormValue("days"))
	terms.Control, clockErr = game.ParseTimeControl(c.FormValue("clock"))
	terms.Rated, ratedErr = Switch(c, "rated")
	if terms.IsLive() && terms.Days != 0 {
		terms.Days, clockErr = 0, errClockAndDays
	}
	// The site's own forms ask for this, where script has not seen to it. A program need not.
	if terms.Rated && !terms.IsLive() && terms.Days == 0 && c.FormValue("rated_needs_clock") == "on" {
		ratedErr = errRatedNoClock
	}
	return terms, cmp.Or(daysErr, clockErr, ratedErr)
}
