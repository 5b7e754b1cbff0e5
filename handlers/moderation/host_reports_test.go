package moderation_test

import (
	"testing"

	"zarsiztavla/handlers/sitetest"
)

func TestAReportThatNoModeratorCanRuleOnGoesToTheHost(t *testing.T) {
	s := sitetest.New(t)
	all := s.Field(2)
	forHost := func() (names string) {
		for _, r := range sitetest.Must(s.DB.Moderation.HostReports(t.Context())) {
			names += string(r.Name) + " "
		}
		return names
	}
	all[0].Post("/users/pl1/report", "cause", "abuse").Follow().Says("has gone to whoever runs the site")
	sitetest.Equal(t, "with no moderator", forHost(), "pl1 ")
	moderator := s.Moderator("hakem")
	all[0].Post("/users/pl1/report", "cause", "name").Follow().Says("has gone to the moderators")
	all[0].Post("/users/hakem/report", "cause", "abuse").Follow().Says("has gone to whoever runs the site")
	sitetest.Equal(t, "with one", forHost(), "hakem ")

	sitetest.Equal(t, "closing it", s.DB.Moderation.CloseReport(t.Context(), 3), nil)
	sitetest.Equal(t, "once it is closed", forHost(), "")
	all[0].Told("has dealt with your report")
	s.Moderator("yargic").Get("/moderation/log").Says("A report about hakem was closed.").Says("The host")
	moderator.Get("/standing").Omits("closed")
}
