package challenges

import (
	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/engine/game"
	"zarsiztavla/handlers/auth"
	"zarsiztavla/handlers/failure"
	"zarsiztavla/handlers/forms"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	"zarsiztavla/views/paths"
)

// playComputer starts a game against the computer. It needs no account, and a visitor becomes a guest.
func (s *server) playComputer(c echo.Context) error {
	level, err := game.ParseLevel(c.FormValue("bot"))
	if err != nil {
		return err
	}
	// These fields are refused, because a game against the computer cannot have them.
	for _, option := range []string{"opponent", "days", "listed", "rated", "public"} {
		if value := c.FormValue(option); value != "" && value != "0" {
			return failure.WithDetail(forms.ErrNotOffered, option)
		}
	}
	terms, err := s.ReadRules(c, account.ComputerTerms)
	if err != nil {
		return err
	}
	if terms.Control, err = game.ParseTimeControl(c.FormValue("clock")); err != nil {
		return err
	}
	if err := s.AdmitGuest(c); err != nil {
		return err
	}
	asker := request.Player(c).ID
	game, player, err := s.DB.Games.ChallengeComputer(c.Request().Context(), asker, level, terms)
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
