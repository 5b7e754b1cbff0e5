package auth

import (
	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/handlers/cookies"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
)

// Owner finds whose a request's token or cookie is, before Identify has run. The ID is zero if it is nobody's.
func Owner(c echo.Context, s *web.Site) (account.ID, error) {
	if token, given := request.Token(c); given {
		return s.DB.Accounts.TokenOwner(c.Request().Context(), token)
	}
	signIn, err := s.DB.SignIn(c.Request().Context(), cookies.Get(c, SessionCookie))
	return signIn.Player.ID, err
}
