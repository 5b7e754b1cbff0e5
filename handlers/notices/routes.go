// Package notices is the list of notices, the header's counts, and subscribing to pushes.
package notices

import (
	"zarsiztavla/handlers/route"
	"zarsiztavla/handlers/web"
)

type server struct{ *web.Site }

// Routes adds the subject's routes.
func Routes(r route.Router, site *web.Site) {
	s := &server{site}
	r.Page("/notifications", s.notices, route.SignedIn)
	r.Page("/counts", s.counts, route.SignedIn)
	r.Page("/api/alert", s.alert, route.SignedIn.OrToken())
	r.POST("/api/subscribe", s.subscribe, route.Member)
	r.POST("/api/unsubscribe", s.unsubscribe, route.Member.EvenSuspended())
}
