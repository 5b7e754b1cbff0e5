package handlers_test

import (
	"testing"
)

func TestAReportThatNoModeratorCanRuleOnGoesToTheHost(t *testing.T) {
	s := newSite(t)
	all := s.field(2)
	forHost := func() (names string) {
		for _, r := range must(s.db.Moderation.HostReports(t.Context())) {
			names += string(r.Name) + " "
		}
		return names
	}
	all[0].post("/users/pl1/report", "cause", "abuse").follow().says("has gone to whoever runs the site")
	equal(t, "with no moderator", forHost(), "pl1 ")
	moderator := s.moderator("hakem")
	all[0].post("/users/pl1/report", "cause", "name").follow().says("has gone to the moderators")
	all[0].post("/users/hakem/report", "cause", "abuse").follow().says("has gone to whoever runs the site")
	equal(t, "with one", forHost(), "hakem ")

	equal(t, "closing it", s.db.Moderation.CloseReport(t.Context(), 3), nil)
	equal(t, "once it is closed", forHost(), "")
	all[0].told("has dealt with your report")
	s.moderator("yargic").get("/moderation/log").says("A report about hakem was closed.").says("The host")
	moderator.get("/standing").omits("closed")
}
