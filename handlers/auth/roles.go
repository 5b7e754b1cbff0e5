package auth

import (
	"net/http"
	"regexp"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db"
	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/handlers/web"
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

// Moderator lets in nobody else.
func Moderator(next echo.HandlerFunc) echo.HandlerFunc {
	return Member(func(c echo.Context) error {
		if !web.Player(c).Moderator {
			return model.ErrNotModerator
		}
		return next(c)
	})
}

var errSuspended = web.Refusal{Status: http.StatusForbidden, Key: "error.suspended"}

// whileSuspended matches what a suspended player may still post: to their own account, and to boards that store nothing.
var whileSuspended = regexp.MustCompile(`^/(login|logout|signup|recover|api/unsubscribe|imports/:id/delete|settings/(preferences|password|recovery|delete|programs/revoke)|(local|learn|puzzles|analysis)/.*)$`)

// refuseSuspended leaves a suspended player the pages to read, and no stream.
func refuseSuspended(c echo.Context) error {
	acts := c.Request().Method == http.MethodPost && !whileSuspended.MatchString(c.Path())
	if web.Player(c).Sanctions.Suspended && (acts || web.Streams(c)) {
		return errSuspended
	}
	return nil
}
