// Package players is profiles, the search, the leaderboards, following and blocks.
package players

import (
	"zarsiztavla/handlers/route"
	"zarsiztavla/handlers/web"
)

type server struct{ *web.Site }

// Routes adds the subject's routes.
func Routes(r route.Router, site *web.Site) {
	s := &server{site}
	r.Page("/users", s.search, route.Anyone.OrToken())
	r.Page("/users/:name", s.profile, route.Anyone.OrToken())
	r.POST("/users/:name/block", relate(s.DB.Accounts.Block), route.Member)
	r.POST("/users/:name/unblock", relate(s.DB.Accounts.Unblock), route.Member)
	r.POST("/users/:name/follow", relate(s.DB.Players.Follow), route.Member)
	r.POST("/users/:name/unfollow", relate(s.DB.Players.Unfollow), route.Member)
	r.Page("/following", s.following, route.Member)
	r.Page("/leaderboard", s.leaderboard, route.Anyone.OrToken())
}
