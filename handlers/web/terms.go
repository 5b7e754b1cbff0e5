package web

import (
	"cmp"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/engine/game"
	"zarsiztavla/handlers/forms"
	"zarsiztavla/handlers/request"
	"zarsiztavla/views/ui"
)

// ReadRules reads the rules, the length of a match and the odds, and remembers them for the form that they came from.
func (s *Site) ReadRules(c echo.Context, form account.Preference) (game.Terms, error) {
	terms, rulesErr := game.ParseTerms(c.FormValue("rules"), c.FormValue("points"))
	terms, oddsErr := forms.Odds(c, terms)
	if err := cmp.Or(rulesErr, oddsErr); err != nil {
		return terms, err
	}
	return terms, s.RememberTerms(c, form, terms)
}

// ReadTerms reads all the terms of a game between two people, and remembers them likewise.
// It reads every field even if one is refused, so that the form can be shown again as it was filled in.
func (s *Site) ReadTerms(c echo.Context, form account.Preference) (game.Terms, error) {
	terms, rulesErr := game.ParseTerms(c.FormValue("rules"), c.FormValue("points"))
	var publicErr error
	terms.Public, publicErr = forms.Switch(c, "public")
	terms, paceErr := forms.Pace(c, terms)
	terms, oddsErr := forms.Odds(c, terms)
	terms, setupErr := forms.Setup(c, terms)
	if err := cmp.Or(setupErr, paceErr, publicErr, rulesErr, oddsErr); err != nil {
		return terms, err
	}
	return terms, s.RememberTerms(c, form, terms)
}

// RememberTerms has a form start with these terms next time. It leaves out the odds, which suit only one opponent.
func (s *Site) RememberTerms(c echo.Context, form account.Preference, terms game.Terms) error {
	// A token cannot change the account, and a request that names no rules has made no choice. Nor has one for a game
	// from a position, whose rules came with it.
	if _, hasToken := request.Token(c); hasToken || c.FormValue("rules") == "" || terms.FromPosition() {
		return nil
	}
	terms.Odds = game.Odds{}
	changes := ui.TermsToRemember(request.Preferences(c), form, terms)
	if len(changes) == 0 {
		return nil
	}
	return IgnoreOutage(s.KeepPreferences(c, changes))
}
