package web

import (
	"cmp"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/engine/game"
	"zarsiztavla/handlers/forms"
	"zarsiztavla/handlers/request"
)

// ReadRules reads the rules and the length of a match, and remembers them for the form that they came from.
func (s *Site) ReadRules(c echo.Context, form account.Preference) (game.Terms, error) {
	terms, err := game.ParseTerms(c.FormValue("rules"), c.FormValue("points"))
	if err != nil {
		return terms, err
	}
	// A token cannot change the account, and a request that names no rules has made no choice.
	if _, hasToken := request.Token(c); hasToken || c.FormValue("rules") == "" {
		return terms, nil
	}
	choice := account.Choice(terms.NewGame(game.Match{}).Code())
	if choice == request.Preferences(c).Of(form) {
		return terms, nil
	}
	return terms, IgnoreOutage(s.KeepPreferences(c, account.Preferences{form: choice}))
}

// ReadTerms reads all the terms of a game between two people.
// It reads every field even if one is refused, so that the form can be shown again as it was filled in.
func (s *Site) ReadTerms(c echo.Context, form account.Preference) (game.Terms, error) {
	terms, rulesErr := s.ReadRules(c, form)
	var publicErr error
	terms.Public, publicErr = forms.Switch(c, "public")
	terms, paceErr := forms.Pace(c, terms)
	return terms, cmp.Or(paceErr, publicErr, rulesErr)
}
