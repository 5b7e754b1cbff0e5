// Package history is a player's finished games and imports.
package history

import (
	"zarsiztavla/handlers/ratelimit"
	"zarsiztavla/handlers/route"
	"zarsiztavla/handlers/web"
)

type server struct{ *web.Site }

// Routes adds the subject's routes.
func Routes(r route.Router, site *web.Site) {
	s := &server{site}
	r.Page("/history", s.history, route.SignedIn.OrToken())
	r.Page("/history/records", s.records, route.SignedIn.OrToken(), s.Limited(ratelimit.Transfers))
	r.Page(route.Imports, s.imports, route.Anyone)
	r.POST(route.Imports, s.addImports, route.Anyone)
	r.Page("/imports/:id/record", s.importedRecord, route.Anyone)
	r.POST("/imports/:id/delete", s.dropImport, route.SignedIn.EvenSuspended())
}
