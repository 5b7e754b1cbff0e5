package auth

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db"
	"zarsiztavla/db/account"
	"zarsiztavla/handlers/internal/web"
)

var errSignedOut = web.Refusal{Status: http.StatusUnauthorized, Key: "error.signed_out"}

// SignedIn lets in members and guests, and Member only members.
var (
	SignedIn = require(func(p db.Player) bool { return p.ID != 0 })
	Member   = require(func(p db.Player) bool { return p.Kind == account.Member })
)

func require(allowed func(db.Player) bool) echo.MiddlewareFunc {
	return web.Before(func(c echo.Context) error {
		if !allowed(web.Player(c)) {
			return errSignedOut
		}
		return nil
	})
}
