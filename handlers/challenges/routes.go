// Package challenges is every way to begin a game: by name, by link, in the lobby, or with the computer.
package challenges

import (
	"zarsiztavla/handlers/auth"
	"zarsiztavla/handlers/ratelimit"
	"zarsiztavla/handlers/web"
)

type server struct{ *web.Site }

// Routes adds the subject's routes.
func Routes(r web.Router, site *web.Site) {
	s := &server{site}
	r.Page("/lobby", s.lobby)
	r.POST("/lobby/seek", s.seek, auth.Member, s.Limited(ratelimit.NewGames))
	r.Page("/challenges/new", s.challengeForm, auth.Member)
	r.POST("/challenges", s.addChallenge, s.Limited(ratelimit.NewGames))
	r.Page("/challenges/:id", s.challenge)
	r.POST("/challenges/:id/accept", s.accept, s.Limited(ratelimit.NewGames))
	r.Page("/challenges/:id/preview.png", s.preview, s.Limited(ratelimit.Transfers))
	r.POST("/challenges/:id/decline", callOff(s.DB.Challenges.Decline), auth.Named)
	r.POST("/challenges/:id/withdraw", callOff(s.DB.Challenges.Withdraw), auth.Named)
	r.POST("/challenges/:id/wait", s.attend(true), auth.Member)
	r.POST("/challenges/:id/leave", s.attend(false), auth.Member)
	r.POST("/games/:id/rematch", s.rematch, auth.Named, s.Limited(ratelimit.NewGames))
}
