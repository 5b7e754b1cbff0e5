// Package api is the JSON that programs read.
package api

import (
	_ "embed"
	"net/http"

	"github.com/labstack/echo/v4"

	"zarsiztavla/handlers/auth"
	"zarsiztavla/handlers/web"
)

//go:embed openapi.json
var description []byte

type server struct{ *web.Site }

// Routes adds the subject's routes.
func Routes(r web.Router, site *web.Site) {
	s := &server{site}
	r.Page("/api/me", s.me, auth.SignedIn)
	r.Page("/api/games/:id", s.game)
	r.Page("/api/games/:id/positions", s.positions)
	r.Page("/api/challenges", s.challenges, auth.SignedIn)
	r.Page("/api/openapi.json", func(c echo.Context) error { return c.JSONBlob(http.StatusOK, description) })
	r.Page("/api/tournaments/:id", s.tournament)
}
