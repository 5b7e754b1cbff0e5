package handlers_test

import (
	"net/http"
	"testing"
)

// owner is the name of a club's, as a member sees it.
func (u user) owner(home string) string {
	u.site.t.Helper()
	return u.get(home + "/members").text(`#roster .what:contains("Owner") b`)
}

func TestNoAdminCanOustAClubsOwnerWhoCanHandItOn(t *testing.T) {
	s := newSite(t)
	all := s.field(4)
	home, founder, admin := found(all[0], all[1], all[2]), all[0], all[1]
	founder.post(home+"/members/role", "player", "pl1", "role", "admin").follow()
	for _, role := range []string{"member", "removed"} {
		admin.post(home+"/members/role", "player", "pl0", "role", role).is(http.StatusForbidden).says("cannot be removed")
	}
	admin.post(home+"/members/owner", "player", "pl1").is(http.StatusForbidden).says("Only the club's owner")
	offered := admin.get(home + "/members").find("#roster [name=player]")
	equal(t, "forms that the admin is offered", offered.Length(), 1)
	equal(t, "whom it is about", offered.AttrOr("value", ""), "pl2")

	founder.post(home+"/members/owner", "player", "pl3").is(http.StatusConflict)
	admin.bot()
	founder.post(home+"/members/owner", "player", "pl1").is(http.StatusUnprocessableEntity).says("cannot own a club")
	equal(t, "heirs offered", founder.get(home+"/members").find(`[action$="/owner"]`).Length(), 1)
	for range 2 {
		founder.post(home+"/members/owner", "player", "pl2").follow().says("has a new owner")
	}
	all[2].told("You are now the owner of “Moda Tavla”")
	equal(t, "the owner", founder.owner(home), "pl2")
	founder.post(home+"/announce", "text", "Hâlâ yöneticiyim").follow()
	all[2].post(home+"/members/role", "player", "pl0", "role", "removed").follow()
}

func TestAClubPassesToSomeoneWhoCanRunIt(t *testing.T) {
	ways := map[string]func(owner, moderator user, home string){
		"leaving":        func(u, _ user, home string) { u.post(home + "/leave").follow() },
		"deletion":       func(u, _ user, _ string) { u.post("/settings/delete", "current", goodPassword).follow() },
		"suspension":     func(u, moderator user, _ string) { moderator.rule(u, "suspend") },
		"becoming a bot": func(u, _ user, _ string) { u.bot() },
	}
	for name, depart := range ways {
		t.Run(name, func(t *testing.T) {
			s := newSite(t)
			all, moderator := s.field(5), s.moderator("hakem")
			home := found(all[0], all[1:]...)
			for _, admin := range []string{"pl1", "pl4"} {
				all[0].post(home+"/members/role", "player", admin, "role", "admin").follow()
			}
			moderator.rule(all[1], "suspend")
			all[2].bot()
			depart(all[0], moderator, home)
			equal(t, "the admin who can run it", all[3].owner(home), "pl4")
			depart(all[4], moderator, home)
			equal(t, "the member who can run it", all[3].owner(home), "pl3")
			all[3].told("You are now the owner")
			all[3].post(home+"/announce", "text", "Selam").follow()
		})
	}
}

func TestAClubThatNobodyCanRunGoesToTheFirstWhoCan(t *testing.T) {
	s := newSite(t)
	all, moderator := s.field(3), s.moderator("hakem")
	home := found(all[0], all[1])
	all[0].post(home+"/edit", "name", "Moda", "listed", "on").follow()
	moderator.rule(all[1], "suspend")
	moderator.rule(all[0], "suspend")
	equal(t, "while all are suspended", all[2].owner(home), "pl0")
	moderator.rule(all[1], "restore")
	equal(t, "once one is restored", all[2].owner(home), "pl1")
	all[0].told("“Moda” has passed to pl1")
	all[1].bot().post("/clubs", "name", "Botlar").is(http.StatusUnprocessableEntity).says("cannot own a club")
	all[2].post(home + "/join").follow()
	moderator.rule(all[0], "restore")
	equal(t, "once a person has joined", all[2].owner(home), "pl2")
}

func TestAModeratorEntersAReportedPrivateClubAndTakesDownAnAnnouncement(t *testing.T) {
	s := newSite(t)
	all, moderator := s.field(3), s.moderator("hakem")
	home := found(all[0], all[1:]...)
	all[0].post(home+"/members/role", "player", "pl1", "role", "admin").follow()
	all[0].post(home+"/announce", "text", "KIND-NEWS").follow()
	all[1].post(home+"/announce", "text", "RUDE-NEWS").follow()
	takeDown := func(which, reason string) reply {
		return moderator.post(home+"/take-down", "announcement", which, "reason", reason)
	}
	moderator.get(home).is(http.StatusForbidden)
	takeDown("2", "Rude").is(http.StatusForbidden).omits("NEWS")

	all[2].post(home+"/report", "cause", "abuse").follow()
	all[2].get(home).omits("take-down")
	link := moderator.get(moderator.oldestReport()).attribute("#evidence a", "href")
	page := moderator.get(link).is(http.StatusOK).says("RUDE-NEWS").omits("?key=").omits("Join the club")
	moderator.get(page.attribute("#members", "href")).says("pl2")
	moderator.post(home + "/join").is(http.StatusForbidden)
	rude := page.attribute(`li:contains("RUDE") [name=announcement]`, "value")
	takeDown(rude, " ").is(http.StatusUnprocessableEntity).says("Give a reason")
	for range 2 {
		takeDown(rude, "Be civil").follow().says("is removed").says("KIND-NEWS").omits("RUDE-NEWS")
	}
	all[2].get(home).omits("RUDE-NEWS")
	all[2].told("has dealt with your report")
	all[1].get("/").says("removed your announcement").says("Be civil").omits("hakem")
	log := moderator.get("/moderation/log").says("Be civil")
	equal(t, "entries", log.find(`#acts li:contains("An announcement by pl1")`).Length(), 1)

	s.wait(day)
	moderator.get(home).is(http.StatusForbidden)
}
