// Package notices is the list of notices, the header's counts, and subscribing to pushes.
package notices

import (
	"zarsiztavla/handlers/auth"
	"zarsiztavla/handlers/web"
)

type server struct{ *web.Site }

// Routes adds the subject's routes.
func Routes(r web.Router, site *web.Site) {
	s := &server{site}
	r.Page("/notifications", s.notices, auth.SignedIn)
	r.Page("/counts", s.counts, auth.SignedIn)
	r.Page("/api/alert", s.alert, auth.SignedIn)
	r.POST("/api/subscribe", s.subscribe, auth.Member)
	r.POST("/api/unsubscribe", s.unsubscribe, auth.Member)
}
