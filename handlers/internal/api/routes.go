// Package api is the JSON that programs read.
package api

import (
	"zarsiztavla/handlers/internal/auth"
	"zarsiztavla/handlers/internal/web"
)

type server struct{ *web.Site }

// Routes adds the subject's routes.
func Routes(r web.Router, site *web.Site) {
	s := &server{site}
	r.Page("/api/me", s.me, auth.SignedIn)
	r.Page("/api/games/:id", s.game)
	r.Page("/api/tournaments/:id", s.tournament)
}
