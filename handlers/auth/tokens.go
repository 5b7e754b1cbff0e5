package auth

import (
	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/engine/problem"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/route"
	"zarsiztavla/handlers/web"
)

var (
	errBadToken   = problem.New(problem.SignedOut, "bad_token", "no such token")
	errTokenScope = problem.New(problem.Forbidden, "token_scope", "not open to tokens")
)

func identifyProgram(c echo.Context, s *web.Site, token account.Token) error {
	id, err := s.DB.Accounts.TokenOwner(c.Request().Context(), token)
	if err != nil {
		return err
	}
	if id == 0 {
		c.Response().Header().Set("WWW-Authenticate", "Bearer")
		return errBadToken
	}
	player, err := s.DB.Player(c.Request().Context(), id)
	switch {
	case err != nil:
		return err
	case player.Sanctions.Suspended:
		return errSuspended
	case !route.AllowsTokens(c):
		return errTokenScope
	}
	request.SetPlayer(c, player)
	return nil
}
