package auth

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db"
	"zarsiztavla/db/account"
	"zarsiztavla/handlers/internal/web"
)

var errSignedOut = web.Refusal{Status: http.StatusUnauthorized, Key: "error.signed_out"}

// SignedIn lets in members and guests, Named only those guests who have a nickname, and Member none.
var (
	SignedIn = require(func(p db.Player) bool { return p.ID != 0 })
	Named    = require(HasName)
	Member   = require(func(p db.Player) bool { return p.Kind == account.Member })
)

// HasName reports whether a player is a member, or a guest with a nickname.
func HasName(p db.Player) bool {
	_, nicknamed := p.Name.Nickname()
	return nicknamed || p.Kind == account.Member
}

func require(allowed func(db.Player) bool) echo.MiddlewareFunc {
	return web.Before(func(c echo.Context) error {
		if !allowed(web.Player(c)) {
			return errSignedOut
		}
		return nil
	})
}
