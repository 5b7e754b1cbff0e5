package clubs_test

import (
	"net/http"
	"testing"

	"zarsiztavla/handlers/sitetest"
)

// ownerOf is the name of a club's, as a member sees it.
func ownerOf(u sitetest.User, home string) string {
	u.Site.T.Helper()
	return u.Get(home + "/members").Text(`#roster .what:contains("Owner") b`)
}

func TestNoAdminCanOustAClubsOwnerWhoCanHandItOn(t *testing.T) {
	s := sitetest.New(t)
	all := s.Field(4)
	home, founder, admin := sitetest.Found(all[0], all[1], all[2]), all[0], all[1]
	founder.Post(home+"/members/role", "player", "pl1", "role", "admin").Follow()
	for _, role := range []string{"member", "removed"} {
		admin.Post(home+"/members/role", "player", "pl0", "role", role).Is(http.StatusForbidden).Says("cannot be removed")
	}
	admin.Post(home+"/members/owner", "player", "pl1").Is(http.StatusForbidden).Says("Only the club's owner")
	offered := admin.Get(home + "/members").Find("#roster [name=player]")
	sitetest.Equal(t, "forms that the admin is offered", offered.Length(), 2)
	sitetest.Equal(t, "those about the ordinary member", offered.Filter("[value=pl2]").Length(), 2)

	founder.Post(home+"/members/owner", "player", "pl3").Is(http.StatusConflict)
	admin.Bot()
	founder.Post(home+"/members/owner", "player", "pl1").Is(http.StatusUnprocessableEntity).Says("cannot own a club")
	sitetest.Equal(t, "heirs offered", founder.Get(home+"/members").Find(`[action$="/owner"]`).Length(), 1)
	for range 2 {
		founder.Post(home+"/members/owner", "player", "pl2").Follow().Says("has a new owner")
	}
	all[2].Told("You are now the owner of “Moda Tavla”")
	sitetest.Equal(t, "the owner", ownerOf(founder, home), "pl2")
	founder.Post(home+"/announce", "text", "Hâlâ yöneticiyim").Follow()
	all[2].Post(home+"/members/role", "player", "pl0", "role", "removed").Follow()
}

func TestAClubPassesToSomeoneWhoCanRunIt(t *testing.T) {
	ways := map[string]func(owner, moderator sitetest.User, home string){
		"leaving": func(u, _ sitetest.User, home string) { u.Post(home + "/leave").Follow() },
		"deletion": func(u, _ sitetest.User, _ string) {
			u.Post("/settings/delete", "current", sitetest.GoodPassword).Follow()
		},
		"suspension":     func(u, moderator sitetest.User, _ string) { moderator.Rule(u, "suspend") },
		"becoming a bot": func(u, _ sitetest.User, _ string) { u.Bot() },
	}
	for name, depart := range ways {
		t.Run(name, func(t *testing.T) {
			s := sitetest.New(t)
			all, moderator := s.Field(5), s.Moderator("hakem")
			home := sitetest.Found(all[0], all[1:]...)
			for _, admin := range []string{"pl1", "pl4"} {
				all[0].Post(home+"/members/role", "player", admin, "role", "admin").Follow()
			}
			moderator.Rule(all[1], "suspend")
			all[2].Bot()
			depart(all[0], moderator, home)
			sitetest.Equal(t, "the admin who can run it", ownerOf(all[3], home), "pl4")
			depart(all[4], moderator, home)
			sitetest.Equal(t, "the member who can run it", ownerOf(all[3], home), "pl3")
			all[3].Told("You are now the owner")
			all[3].Post(home+"/announce", "text", "Selam").Follow()
		})
	}
}

func TestAClubThatNobodyCanRunGoesToTheFirstWhoCan(t *testing.T) {
	s := sitetest.New(t)
	all, moderator := s.Field(3), s.Moderator("hakem")
	home := sitetest.Found(all[0], all[1])
	all[0].Post(home+"/edit", "name", "Moda", "listed", "on").Follow()
	moderator.Rule(all[1], "suspend")
	moderator.Rule(all[0], "suspend")
	sitetest.Equal(t, "while all are suspended", ownerOf(all[2], home), "pl0")
	moderator.Rule(all[1], "restore")
	sitetest.Equal(t, "once one is restored", ownerOf(all[2], home), "pl1")
	all[0].Told("“Moda” has passed to pl1")
	all[1].Bot().Post("/clubs", "name", "Botlar").Is(http.StatusUnprocessableEntity).Says("cannot own a club")
	all[2].Post(home + "/join").Follow()
	moderator.Rule(all[0], "restore")
	sitetest.Equal(t, "once a person has joined", ownerOf(all[2], home), "pl2")
}

func TestAModeratorEntersAReportedPrivateClubAndTakesDownAnAnnouncement(t *testing.T) {
	s := sitetest.New(t)
	all, moderator := s.Field(3), s.Moderator("hakem")
	home := sitetest.Found(all[0], all[1:]...)
	all[0].Post(home+"/members/role", "player", "pl1", "role", "admin").Follow()
	all[0].Post(home+"/announce", "text", "KIND-NEWS").Follow()
	all[1].Post(home+"/announce", "text", "RUDE-NEWS").Follow()
	takeDown := func(which, reason string) sitetest.Reply {
		return moderator.Post(home+"/take-down", "announcement", which, "reason", reason)
	}
	moderator.Get(home).Is(http.StatusForbidden)
	takeDown("2", "Rude").Is(http.StatusForbidden).Omits("NEWS")

	all[2].Post(home+"/report", "cause", "abuse").Follow()
	all[2].Get(home).Omits("take-down")
	link := moderator.Get(moderator.OldestReport()).Attribute("#evidence a", "href")
	page := moderator.Get(link).Is(http.StatusOK).Says("RUDE-NEWS").Omits("?key=").Omits("Join the club")
	moderator.Get(page.Attribute("#members", "href")).Says("pl2")
	moderator.Post(home + "/join").Is(http.StatusForbidden)
	rude := page.Attribute(`li:contains("RUDE") [name=announcement]`, "value")
	takeDown(rude, " ").Is(http.StatusUnprocessableEntity).Says("Give a reason")
	for range 2 {
		takeDown(rude, "Be civil").Follow().Says("is removed").Says("KIND-NEWS").Omits("RUDE-NEWS")
	}
	all[2].Get(home).Omits("RUDE-NEWS")
	all[2].Told("has dealt with your report")
	all[1].Get("/").Says("removed your announcement").Says("Be civil").Omits("hakem")
	log := moderator.Get("/moderation/log").Says("Be civil")
	sitetest.Equal(t, "entries", log.Find(`#acts li:contains("An announcement by pl1")`).Length(), 1)

	s.Wait(sitetest.Day)
	moderator.Get(home).Is(http.StatusForbidden)
}
