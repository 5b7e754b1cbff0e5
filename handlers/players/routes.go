// Package players is profiles, the search, the leaderboards, following and blocks.
package players

import (
	"zarsiztavla/handlers/auth"
	"zarsiztavla/handlers/web"
)

type server struct{ *web.Site }

// Routes adds the subject's routes.
func Routes(r web.Router, site *web.Site) {
	s := &server{site}
	r.Page("/users", s.search)
	r.Page("/users/:name", s.profile)
	r.POST("/users/:name/block", relate(s.DB.Accounts.Block), auth.Member)
	r.POST("/users/:name/unblock", relate(s.DB.Accounts.Unblock), auth.Member)
	r.POST("/users/:name/follow", relate(s.DB.Players.Follow), auth.Member)
	r.POST("/users/:name/unfollow", relate(s.DB.Players.Unfollow), auth.Member)
	r.Page("/following", s.following, auth.Member)
	r.Page("/leaderboard", s.leaderboard)
}
