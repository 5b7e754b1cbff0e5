// Package clubs is clubs, their members, and their ladders and the site's.
package clubs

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
	r.Page("/clubs", s.list, route.Anyone)
	r.Page("/clubs/new", s.form, route.Member)
	r.POST("/clubs", s.add, route.Member, s.Limited(ratelimit.Organising))
	r.Page("/clubs/:id", s.club, route.Anyone)
	r.POST("/clubs/:id/join", s.join, route.Member)
	r.POST("/clubs/:id/leave", s.leave, route.Member)
	r.POST("/clubs/:id/edit", s.edit, route.Member)
	r.POST("/clubs/:id/renew", s.renew, route.Member)
	r.POST("/clubs/:id/announce", s.announce, route.Member, s.Limited(ratelimit.Organising))
	r.POST("/clubs/:id/unannounce", s.unannounce, route.Member)
	r.POST("/clubs/:id/take-down", s.takeDown, route.Moderator)
	r.Page("/clubs/:id/members", s.members, route.Anyone)
	r.POST("/clubs/:id/members/role", s.setRole, route.Member, limited)
	r.POST("/clubs/:id/members/owner", s.handOn, route.Member, limited)
	for _, ladder := range []string{"/ladder", "/clubs/:id/ladder"} {
		r.Page(ladder, s.ladder, route.Anyone.OrToken())
		r.POST(ladder+"/join", s.step(s.DB.Ladders.JoinLadder), route.Member.OrToken(), limited)
		r.POST(ladder+"/leave", s.step(s.DB.Ladders.LeaveLadder), route.Member.OrToken())
		r.POST(ladder+"/challenge", s.climb, route.Member.OrToken(), limited)
	}
}
