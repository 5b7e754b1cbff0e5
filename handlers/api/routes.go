// Package api is the JSON that programs read.
package api

import (
	"zarsiztavla/handlers/route"
	"zarsiztavla/handlers/web"
)

type server struct{ *web.Site }

// Routes adds the subject's routes.
func Routes(r route.Router, site *web.Site) {
	s := &server{site}
	r.Page("/api/me", s.me, route.SignedIn.OrToken())
	r.Page("/api/games/:id", s.game, route.Anyone.OrToken().SeatedFirst())
	r.Page("/api/games/:id/positions", s.positions, route.Anyone.OrToken())
	r.Page("/api/challenges", s.challenges, route.SignedIn.OrToken())
	r.Page("/api/openapi.json", describe, route.Anyone.OrToken())
	r.Page("/api/tournaments/:id", s.tournament, route.Anyone.OrToken())
}
