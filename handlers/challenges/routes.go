// Package challenges is every way to begin a game: by name, by link, in the lobby, or with the computer.
package challenges

import (
	"zarsiztavla/handlers/ratelimit"
	"zarsiztavla/handlers/route"
	"zarsiztavla/handlers/web"
	"zarsiztavla/views/paths"
)

type server struct{ *web.Site }

// Routes adds the subject's routes.
func Routes(r route.Router, site *web.Site) {
	s := &server{Site: site}
	r.POST("/lobby/alert", s.setSeekAlert, route.Member)
	r.Page("/lobby", s.lobby, route.Anyone.OrToken())
	r.POST("/lobby/seek", s.seek, route.Member.OrToken(), s.Limited(ratelimit.NewGames))
	r.Page(paths.NewGame, s.whom, route.Anyone)
	r.Page(paths.NewWithFriend, s.friendForm, route.Anyone)
	r.Page(paths.NewWithAnyone, s.anyoneForm, route.Anyone)
	r.Page(paths.NewWithComputer, s.computerForm, route.Anyone)
	r.Page("/challenges/new", s.friendForm, route.Member.OrToken())
	r.POST("/challenges", s.addChallenge, route.Anyone.OrToken(), s.Limited(ratelimit.NewGames))
	r.Page("/challenges/:id", s.challenge, route.Anyone.OrToken())
	r.POST("/challenges/:id/accept", s.accept, route.Anyone.OrToken(), s.Limited(ratelimit.NewGames))
	r.Page("/challenges/:id/preview.png", s.preview, route.Anyone.OrToken(), s.Limited(ratelimit.Transfers))
	r.POST("/challenges/:id/decline", callOff(s.DB.Challenges.Decline), route.Named.OrToken())
	r.POST("/challenges/:id/withdraw", callOff(s.DB.Challenges.Withdraw), route.Named.OrToken())
	r.POST("/challenges/:id/wait", s.attend(true), route.Member.OrToken())
	r.POST("/challenges/:id/leave", s.attend(false), route.Member.OrToken())
	r.POST("/games/:id/rematch", s.rematch, route.Named.OrToken(), s.Limited(ratelimit.NewGames))
}
