// Package tournaments is making, joining, running and following a tournament.
package tournaments

import (
	"zarsiztavla/engine/game"
	"zarsiztavla/handlers/drawn"
	"zarsiztavla/handlers/ratelimit"
	"zarsiztavla/handlers/route"
	"zarsiztavla/handlers/web"
	view "zarsiztavla/views/tournaments"
)

type server struct {
	*web.Site
	tables *drawn.Shared[table, view.Drawn]
	sheets *drawn.Shared[sheet, *drawn.Piece]
	rounds *drawn.Shared[round, []byte]
	boards *drawn.Shared[view.LeadingGames, []game.Snapshot]
}

// Routes adds the subject's routes.
func Routes(r route.Router, site *web.Site) {
	s := &server{Site: site}
	s.tables = drawn.Values(site.Drawn, s.drawTable)
	s.sheets = drawn.Pieces(site.Drawn, s.writeSheet)
	s.rounds = drawn.Values(site.Drawn, s.writeRound)
	s.boards = drawn.Values(site.Drawn, s.loadBoards)
	limited, organising := s.Limited(ratelimit.NewGames), s.Limited(ratelimit.Organising)
	r.Page("/tournaments", s.list, route.Anyone.OrToken())
	r.Page("/tournaments/new", s.form, route.Member.OrToken())
	r.POST("/tournaments", s.add, route.Member, organising)
	r.Page("/tournaments/:id", s.tournament, route.Anyone.OrToken())
	r.POST("/tournaments/:id/join", s.join, route.Member.OrToken(), limited)
	r.POST("/tournaments/:id/leave", s.act(s.DB.Tournaments.LeaveTournament), route.Member.OrToken(), limited)
	r.POST("/tournaments/:id/start", s.start, route.Member)
	r.POST("/tournaments/:id/cancel", s.act(s.DB.Tournaments.CancelTournament), route.Member)
	r.POST("/tournaments/:id/remove", s.remove, route.Member, limited)
	r.POST("/tournaments/:id/last-day", s.setLastDay, route.Member, organising)
	r.Page("/tournaments/:id/edit", s.editForm, route.Member)
	r.POST("/tournaments/:id/edit", s.edit, route.Member, organising)
	r.POST("/tournaments/:id/check-in", s.act(s.DB.Tournaments.CheckIn), route.Member.OrToken(), limited)
	r.POST("/tournaments/:id/pause", s.act(s.DB.Tournaments.PauseTournament), route.Member, organising)
	r.POST("/tournaments/:id/resume", s.act(s.DB.Tournaments.ResumeTournament), route.Member)
	r.POST("/tournaments/:id/break", s.setBreak, route.Member, organising)
	r.POST("/tournaments/:id/replay", s.replay, route.Member, organising)
	r.Page("/tournaments/:id/tv", s.television, route.Anyone)
	r.Page("/tournaments/:id/calendar.ics", s.calendar, route.Anyone.OrToken(), s.Limited(ratelimit.Transfers))
	r.Page("/tournaments/:id/standings.csv", s.standings, route.Anyone.OrToken(), s.Limited(ratelimit.Transfers))
	r.Page("/tournaments/:id/records", s.records, route.Anyone.OrToken(), s.Limited(ratelimit.Transfers))
}
