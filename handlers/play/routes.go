// Package play is a game in play: its page, its actions, its chat, and a game for two at one device.
package play

import (
	"zarsiztavla/handlers/auth"
	"zarsiztavla/handlers/web"
)

type server struct{ *web.Site }

// Routes adds the subject's routes.
func Routes(r web.Router, site *web.Site) {
	s := &server{site}
	r.Page("/games/:id", s.game)
	r.Page("/games/:id/record", s.record)
	for name, read := range actions() {
		r.POST("/games/:id/"+name, s.act(read), auth.SignedIn)
	}
	r.POST("/games/:id/claim", s.act(s.readClaim), auth.SignedIn)
	r.POST("/games/:id/later", s.later, auth.SignedIn)
	r.POST("/games/:id/chat", s.chat, auth.SignedIn)
	r.POST("/games/:id/note", s.note, auth.SignedIn)
	r.Page("/games/:id/plan", s.plan, auth.SignedIn)
	r.Page("/games/:id/plan/:line", s.plan, auth.SignedIn)
	r.POST("/games/:id/plan/:line/turn", s.plan, auth.SignedIn)
	r.Page("/games/:id/hint", s.hint, auth.SignedIn)
	r.Page("/matches/:id", s.match)
	r.Page("/matches/:id/records", s.matchRecords)
	r.Page("/local", s.local)
	r.Page("/local/:game", s.local)
	r.Page("/local/:game/record", s.localRecord)
	r.POST("/local/:game/pick", s.actLocally(readPick))
	r.POST("/local/:game/turn", s.actLocally(readPlay))
}
