// Package tournaments is making, joining, running and following a tournament.
package tournaments

import (
	"zarsiztavla/handlers/ratelimit"
	"zarsiztavla/handlers/route"
	"zarsiztavla/handlers/web"
)

type server struct{ *web.Site }

// Routes adds the subject's routes.
func Routes(r route.Router, site *web.Site) {
	s := &server{site}
	limited := s.Limited(ratelimit.NewGames)
	r.Page("/tournaments", s.list, route.Anyone.OrToken())
	r.Page("/tournaments/new", s.form, route.Member.OrToken())
	r.POST("/tournaments", s.add, route.Member, s.Limited(ratelimit.Organising))
	r.Page("/tournaments/:id", s.tournament, route.Anyone.OrToken())
	r.POST("/tournaments/:id/join", s.act(s.DB.Tournaments.JoinTournament), route.Member.OrToken(), limited)
	r.POST("/tournaments/:id/leave", s.act(s.DB.Tournaments.LeaveTournament), route.Member.OrToken(), limited)
	r.POST("/tournaments/:id/start", s.act(s.DB.Tournaments.StartTournament), route.Member)
	r.POST("/tournaments/:id/cancel", s.act(s.DB.Tournaments.CancelTournament), route.Member)
	r.POST("/tournaments/:id/remove", s.remove, route.Member, limited)
	r.POST("/tournaments/:id/last-day", s.setLastDay, route.Member, s.Limited(ratelimit.Organising))
	r.Page("/tournaments/:id/standings.csv", s.standings, route.Anyone.OrToken(), s.Limited(ratelimit.Transfers))
	r.Page("/tournaments/:id/records", s.records, route.Anyone.OrToken(), s.Limited(ratelimit.Transfers))
}
