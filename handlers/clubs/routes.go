// Package clubs is clubs, their members, and their ladders and the site's.
package clubs

import (
	"zarsiztavla/handlers/auth"
	"zarsiztavla/handlers/ratelimit"
	"zarsiztavla/handlers/web"
)

type server struct{ *web.Site }

// Routes adds the subject's routes.
func Routes(r web.Router, site *web.Site) {
	s := &server{site}
	r.Page("/clubs", s.list)
	r.Page("/clubs/new", s.form, auth.Member)
	r.POST("/clubs", s.add, auth.Member, s.Limited(ratelimit.Events))
	r.Page("/clubs/:id", s.club)
	r.POST("/clubs/:id/join", s.join, auth.Member)
	r.POST("/clubs/:id/leave", s.leave, auth.Member)
	r.POST("/clubs/:id/edit", s.edit, auth.Member)
	r.POST("/clubs/:id/renew", s.renew, auth.Member)
	r.POST("/clubs/:id/announce", s.announce, auth.Member, s.Limited(ratelimit.Events))
	r.POST("/clubs/:id/unannounce", s.unannounce, auth.Member)
	r.POST("/clubs/:id/take-down", s.takeDown, auth.Moderator)
	r.Page("/clubs/:id/members", s.members)
	r.POST("/clubs/:id/members/role", s.setRole, auth.Member, s.Limited(ratelimit.NewGames))
	r.POST("/clubs/:id/members/owner", s.handOn, auth.Member, s.Limited(ratelimit.NewGames))
	for _, ladder := range []string{"/ladder", "/clubs/:id/ladder"} {
		r.Page(ladder, s.ladder)
		r.POST(ladder+"/join", s.step(s.DB.Ladders.JoinLadder), auth.Member, s.Limited(ratelimit.NewGames))
		r.POST(ladder+"/leave", s.step(s.DB.Ladders.LeaveLadder), auth.Member)
		r.POST(ladder+"/challenge", s.climb, auth.Member, s.Limited(ratelimit.NewGames))
	}
}
