package auth

import (
	"cmp"
	"net/http"
	"regexp"
	"strings"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/handlers/web"
)

var (
	errBadToken   = web.Refusal{Status: http.StatusUnauthorized, Key: "error.bad_token"}
	errTokenScope = web.Refusal{Status: http.StatusForbidden, Key: "error.token_scope"}
)

// forTokens matches the routes that find, play and read games. A new one is closed to tokens until it is named here.
var forTokens = regexp.MustCompile(`^(` + strings.Join([]string{
	`(GET|HEAD) /(|api/.*|events|history.*|leaderboard|lobby|matches/.*|tournaments.*|users|users/:name|watch|(clubs/:id/)?ladder)`,
	`\w+ /(games|challenges)(/.*)?`,
	`POST /(lobby/seek|tournaments/:id/(join|leave)|(clubs/:id/)?ladder/\w+)`,
	`\w+ `, // no route, which is 404 for anyone
}, "|") + `)$`)

func identifyProgram(c echo.Context, s *web.Site, token account.Token) error {
	id, err := s.DB.Accounts.TokenOwner(c.Request().Context(), token)
	if err != nil || id == 0 {
		c.Response().Header().Set("WWW-Authenticate", "Bearer")
		return cmp.Or(err, error(errBadToken))
	}
	player, err := s.DB.Player(c.Request().Context(), id)
	switch {
	case err != nil:
		return err
	case player.Sanctions.Suspended:
		return errSuspended
	case !forTokens.MatchString(c.Request().Method+" "+c.Path()) || strings.HasSuffix(c.Path(), "/report"):
		return errTokenScope
	}
	web.SetPlayer(c, player)
	return nil
}
