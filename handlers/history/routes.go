// Package history is a player's finished games and imports.
package history

import (
	"zarsiztavla/handlers/auth"
	"zarsiztavla/handlers/ratelimit"
	"zarsiztavla/handlers/web"
)

type server struct{ *web.Site }

// Routes adds the subject's routes.
func Routes(r web.Router, site *web.Site) {
	s := &server{site}
	r.Page("/history", s.history, auth.SignedIn)
	r.Page("/history/records", s.records, auth.SignedIn, s.Limited(ratelimit.Transfers))
	r.Page(web.ImportsRoute, s.imports)
	r.POST(web.ImportsRoute, s.addImports)
	r.Page("/imports/:id/record", s.importedRecord)
	r.POST("/imports/:id/delete", s.dropImport, auth.SignedIn)
}
