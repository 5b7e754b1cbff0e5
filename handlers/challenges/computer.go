package challenges

import (
	"cmp"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/handlers/auth"
	"zarsiztavla/handlers/failure"
	"zarsiztavla/handlers/forms"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	view "zarsiztavla/views/challenges"
	"zarsiztavla/views/paths"
	"zarsiztavla/views/ui"
)

// readComputerForm reads every field even if one is refused, so that the form can be shown again as it was filled in.
func readComputerForm(c echo.Context) (view.ComputerForm, error) {
	level, levelErr := game.ParseLevel(c.FormValue("bot"))
	terms, rulesErr := game.ParseTerms(c.FormValue("rules"), c.FormValue("points"))
	var optionErr, clockErr error
	terms.Control, clockErr = game.ParseTimeControl(c.FormValue("clock"))
	terms, oddsErr := forms.Odds(c, terms)
	terms, setupErr := forms.Setup(c, terms)
	// These fields are refused, because a game against the computer cannot have them.
	for _, option := range []string{"opponent", "days", "listed", "rated", "public"} {
		if value := c.FormValue(option); value != "" && value != "0" {
			optionErr = failure.WithDetail(forms.ErrNotOffered, option)
			break
		}
	}
	form := view.ComputerForm{Level: level, Terms: terms}
	return form, cmp.Or(levelErr, optionErr, setupErr, rulesErr, clockErr, oddsErr)
}

// playComputer starts a game against the computer. It needs no account, and a visitor becomes a guest.
func (s *server) playComputer(c echo.Context) error {
	form, err := readComputerForm(c)
	if err == nil && form.Terms.FromPosition() {
		err = s.CheckFairPlay(c, []engine.Position{form.Terms.Setup.Position})
	}
	if err != nil {
		return s.RefuseWith(c, err, func(problem string) (ui.Page, error) {
			form.Problem = problem
			return s.computerPage(c, form)
		})
	}
	if err := s.RememberTerms(c, account.ComputerTerms, form.Terms); err != nil {
		return err
	}
	if err := s.AdmitGuest(c); err != nil {
		return err
	}
	asker := request.Player(c).ID
	game, player, err := s.DB.Games.ChallengeComputer(c.Request().Context(), asker, form.Level, form.Terms)
	if err != nil {
		return err
	}
	if player != asker {
		if err := auth.StartSession(c, s.Site, player); err != nil {
			return err
		}
	}
	return web.Redirect(c, paths.Game(game))
}
