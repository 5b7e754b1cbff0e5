// Package players is profiles, the search, the leaderboard and blocks.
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
	r.POST("/users/:name/block", changeBlock(s.DB.Block), auth.Member)
	r.POST("/users/:name/unblock", changeBlock(s.DB.Unblock), auth.Member)
	r.Page("/leaderboard", s.leaderboard)
}
