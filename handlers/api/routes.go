// Package api is the JSON that programs read.
package api

import (
	"zarsiztavla/engine/game"
	"zarsiztavla/handlers/drawn"
	"zarsiztavla/handlers/route"
	"zarsiztavla/handlers/web"
)

type server struct {
	*web.Site
	polled *drawn.Shared[game.ID, *polledGame]
}

// Routes adds the subject's routes.
func Routes(r route.Router, site *web.Site) {
	s := &server{Site: site}
	s.polled = drawn.Values(site.Drawn, s.loadPolled)
	r.Page("/api/me", s.me, route.SignedIn.OrToken())
	r.Page("/api/games/:id", s.game, route.Anyone.OrToken().SeatedFirst())
	r.Page("/api/games/:id/positions", s.positions, route.Anyone.OrToken())
	r.Page("/api/challenges", s.challenges, route.SignedIn.OrToken())
	r.Page("/api/openapi.json", describe, route.Anyone.OrToken())
	r.Page("/api/tournaments/:id", s.tournament(), route.Anyone.OrToken())
}
