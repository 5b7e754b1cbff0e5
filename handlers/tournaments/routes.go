// Package tournaments is making, joining, running and following a tournament.
package tournaments

import (
	"zarsiztavla/handlers/auth"
	"zarsiztavla/handlers/ratelimit"
	"zarsiztavla/handlers/web"
)

type server struct{ *web.Site }

// Routes adds the subject's routes.
func Routes(r web.Router, site *web.Site) {
	s := &server{site}
	r.Page("/tournaments", s.list)
	r.Page("/tournaments/new", s.form, auth.Member)
	r.POST("/tournaments", s.add, auth.Member, s.Limited(ratelimit.Events))
	r.Page("/tournaments/:id", s.tournament)
	r.POST("/tournaments/:id/join", s.act(s.DB.Tournaments.JoinTournament), auth.Member, s.Limited(ratelimit.NewGames))
	r.POST("/tournaments/:id/leave", s.act(s.DB.Tournaments.LeaveTournament), auth.Member, s.Limited(ratelimit.NewGames))
	r.POST("/tournaments/:id/start", s.act(s.DB.Tournaments.StartTournament), auth.Member)
	r.POST("/tournaments/:id/cancel", s.act(s.DB.Tournaments.CancelTournament), auth.Member)
	r.POST("/tournaments/:id/remove", s.remove, auth.Member, s.Limited(ratelimit.NewGames))
	r.POST("/tournaments/:id/last-day", s.setLastDay, auth.Member, s.Limited(ratelimit.Events))
	r.Page("/tournaments/:id/standings.csv", s.standings, s.Limited(ratelimit.Transfers))
	r.Page("/tournaments/:id/records", s.records, s.Limited(ratelimit.Transfers))
}
