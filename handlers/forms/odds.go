package forms

import (
	"cmp"

	"github.com/labstack/echo/v4"

	"zarsiztavla/engine/game"
)

// Odds adds to some terms the fields odds and giver. Whoever sends the form is the Challenger.
// It returns what it could read even with an error, so that the form can be shown again as it was filled in.
func Odds(c echo.Context, terms game.Terms) (game.Terms, error) {
	var err error
	terms.Odds, err = game.ParseOdds(c.FormValue("odds"), c.FormValue("giver"))
	return terms, cmp.Or(err, terms.CheckOdds())
}
