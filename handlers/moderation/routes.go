// Package moderation is reporting, the moderators' pages, and what a player is told of their acts.
package moderation

import (
	"zarsiztavla/db/model"
	"zarsiztavla/handlers/route"
	"zarsiztavla/handlers/web"
)

type server struct{ *web.Site }

// Routes adds the subject's routes.
func Routes(r route.Router, site *web.Site) {
	s := &server{site}
	for page, about := range map[string]model.ReportSubject{
		"/users/:name": model.AboutPlayer, "/games/:id": model.AboutGame,
		"/clubs/:id": model.AboutClub, "/tournaments/:id": model.AboutTournament,
	} {
		r.Page(page+"/report", s.reportForm(about), route.SignedIn)
		r.POST(page+"/report", s.report(about), route.SignedIn)
	}
	r.Page("/standing", s.standing, route.SignedIn)
	r.POST("/standing/seen", s.acknowledge, route.SignedIn)
	r.Page("/moderation", s.queue, route.Moderator)
	r.Page("/moderation/log", s.log, route.Moderator)
	for _, page := range []string{"/moderation/reports/:report", "/moderation/players/:player"} {
		r.Page(page, s.dossier, route.Moderator)
		r.POST(page+"/act", s.rule, route.Moderator)
	}
}
