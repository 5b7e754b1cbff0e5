package auth

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"zarsiztavla/engine/problem"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/route"
)

var errSuspended = problem.New(problem.Forbidden, "suspended", "the account is suspended")

// refuseSuspended lets a suspended player read pages, and post only where a route allows it. They get no stream.
func refuseSuspended(c echo.Context) error {
	acts := c.Request().Method == http.MethodPost && !route.AllowsSuspended(c)
	if request.Player(c).Sanctions.Suspended && (acts || route.Streams(c)) {
		return errSuspended
	}
	return nil
}
