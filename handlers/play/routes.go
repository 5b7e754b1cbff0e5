// Package play is a game in play: its page, its actions, its chat, and a game for two at one device.
package play

import (
	"zarsiztavla/handlers/route"
	"zarsiztavla/handlers/web"
)

type server struct {
	*web.Site
	watchers *watchers
}

// Routes adds the subject's routes.
func Routes(r route.Router, site *web.Site) {
	s := &server{site, newWatchers(site)}
	r.Page("/games/:id", s.game, route.Anyone.OrToken().SeatedFirst())
	r.Page("/games/:id/record", s.record, route.Anyone.OrToken())
	for name, read := range actions() {
		r.POST("/games/:id/"+name, s.act(read), route.SignedIn.OrToken().SeatedFirst())
	}
	r.POST("/games/:id/turn", s.act(s.readCoachedTurn), route.SignedIn.OrToken().SeatedFirst())
	r.POST("/games/:id/claim", s.act(s.readClaim), route.SignedIn.OrToken().SeatedFirst())
	r.POST("/games/:id/later", s.later, route.SignedIn.OrToken().SeatedFirst())
	r.POST("/games/:id/chat", s.chat, route.SignedIn.OrToken().SeatedFirst())
	r.POST("/games/:id/note", s.note, route.SignedIn.OrToken().SeatedFirst())
	r.Page("/games/:id/plan", s.plan, route.SignedIn.OrToken())
	r.Page("/games/:id/plan/:line", s.plan, route.SignedIn.OrToken())
	r.POST("/games/:id/plan/:line/turn", s.plan, route.SignedIn.OrToken())
	r.Page("/games/:id/hint", s.hint, route.SignedIn.OrToken())
	r.Page("/matches/:id", s.match, route.Anyone.OrToken())
	r.Page("/matches/:id/records", s.matchRecords, route.Anyone.OrToken())
	r.Page("/local", s.local, route.Anyone)
	r.Page("/local/:game", s.local, route.Anyone)
	r.Page("/local/:game/record", s.localRecord, route.Anyone)
	r.POST("/local/:game/pick", s.actLocally(readPick), route.Anyone.EvenSuspended())
	r.POST("/local/:game/turn", s.actLocally(readPlay), route.Anyone.EvenSuspended())
}
