// Package players is profiles, the search, the leaderboards, following and blocks.
package players

import (
	"zarsiztavla/handlers/internal/auth"
	"zarsiztavla/handlers/internal/web"
)

type server struct{ *web.Site }

// Routes adds the subject's routes.
func Routes(r web.Router, site *web.Site) {
	s := &server{site}
	r.Page("/users", s.search)
	r.Page("/users/:name", s.profile)
	r.POST("/users/:name/block", relate(s.DB.Block), auth.Member)
	r.POST("/users/:name/unblock", relate(s.DB.Unblock), auth.Member)
	r.POST("/users/:name/follow", relate(s.DB.Follow), auth.Member)
	r.POST("/users/:name/unfollow", relate(s.DB.Unfollow), auth.Member)
	r.Page("/following", s.following, auth.Member)
	r.Page("/leaderboard", s.leaderboard)
}
