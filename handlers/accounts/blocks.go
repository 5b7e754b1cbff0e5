package accounts

import (
	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/engine/game"
	"zarsiztavla/handlers/forms"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	"zarsiztavla/views/paths"
)

// blockOpponent blocks the opponent in a game. That is the only way for a guest, who has no profile.
// The game's chat then says that it is closed.
func (s *server) blockOpponent(c echo.Context) error {
	game := game.ID(c.FormValue("game"))
	if err := s.DB.Accounts.BlockOpponent(c.Request().Context(), game, request.Player(c).ID); err != nil {
		return err
	}
	return web.Redirect(c, paths.Game(game)+"#chat")
}

func (s *server) liftBlock(c echo.Context) error {
	other, err := forms.RequiredNumber(c, "player")
	if err != nil {
		return err
	}
	if err := s.DB.Accounts.LiftBlock(c.Request().Context(), request.Player(c).ID, account.ID(other)); err != nil {
		return err
	}
	return web.Redirect(c, "/settings?changed=block")
}
