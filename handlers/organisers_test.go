package handlers_test

import (
	"fmt"
	"net/http"
	"path"
	"testing"
	"time"
)

// departures lists the ways in which a player is lost to the site.
func departures() map[string]func(user) {
	return map[string]func(user){
		"suspended": func(u user) { u.site.moderator("hakem").rule(u, "suspend") },
		"deleted":   func(u user) { u.post("/settings/delete", "current", goodPassword).follow() },
	}
}

// Pitfall 54.
func TestAClubsAdminRunsItsTournamentWhenItsMakerHasGone(t *testing.T) {
	for name, lose := range departures() {
		t.Run(name, func(t *testing.T) {
			all := newSite(t).field(3)
			c := organise(all, "club", path.Base(found(all[0], all[1:]...)))
			all[1].post(c.path + "/start").is(http.StatusForbidden)
			lose(all[0])
			c.players = all[1:]
			all[2].get(c.path).says("when an admin of the club says").omits("Start the tournament")
			all[1].get(c.path).says("Start the tournament")
			equal(t, "table", c.start().table(), "1 pl1 0, 1 pl2 0")
		})
	}
}

// Pitfall 54.
func TestATournamentThatNobodyCanRunRunsItself(t *testing.T) {
	for name, lose := range departures() {
		t.Run(name, func(t *testing.T) {
			s := newSite(t)
			all := s.field(3)
			begun, waiting, hurried := organise(all).start(), organise(all), organise(all)
			hurried.do(all[0], "last-day", "day", s.now().Add(4*day).Format(time.RFC3339))
			lonely := organise(all[:1], "club", path.Base(found(all[0])))
			lose(all[0])
			begun.players, waiting.players, hurried.players = all[1:], all[1:], all[1:]
			all[1].told("has been given a last day")
			all[1].told("will start by itself")
			all[1].told("is no longer in")
			all[1].get(begun.path).says("is no longer in the tournament").omits("has left")
			begun.game(0, 1).won()
			equal(t, "the one that had begun", begun.state().Status+": "+begun.table(), "finished: 1 pl1 1, 2 pl2 0")

			s.wait(2 * day)
			equal(t, "in two days", fmt.Sprint(waiting.state().Status, " ", hurried.state().Status), "open playing")
			s.wait(5 * day)
			equal(t, "in a week", waiting.state().Status, "playing")
			if name == "suspended" {
				s.signIn("pl0", goodPassword).by.get(lonely.path).says("was cancelled")
			}
		})
	}
}

func TestSomeoneWhoIsNoLongerInAClubIsNotPaired(t *testing.T) {
	for name, lose := range map[string]func(admin, member user, home string){
		"expelled": func(admin, member user, home string) {
			admin.post(home+"/members/role", "player", member.name, "role", "removed").follow()
		},
		"departed": func(_, member user, home string) { member.post(home + "/leave").leadsTo("/clubs") },
	} {
		t.Run(name, func(t *testing.T) {
			all := newSite(t).field(4)
			home := found(all[0], all[1:]...)
			waiting, elsewhere := organise(all, "club", path.Base(home)), organise(all)
			begun := organise(all, "club", path.Base(home), "format", "swiss", "rounds", "2").start()
			g := begun.game(1, 3).underWay()
			lose(all[0], all[3], home)
			begun.game(0, 2).won()
			equal(t, "their game", g.ending(), "forfeit pl1")
			second := begun.state().Rounds[1]
			equal(t, "the next round", fmt.Sprint(second[0].Players, second[1].Players), "[pl1 pl0] [pl2 ]")
			equal(t, "one that was to come", waiting.start().table(), "1 pl0 0, 1 pl1 0, 1 pl2 0")
			equal(t, "one outside the club", len(elsewhere.state().Standings), 4)
			all[3].get(waiting.path).is(http.StatusForbidden)
		})
	}
}

func TestABotJoinsOnlyATournamentThatIsOpenToBots(t *testing.T) {
	all := newSite(t).field(2)
	robot := all[1].bot().token()
	people, open := organise(all[:1]), organise(all[:1], "bots", "on")
	equal(t, "unasked", robot.post(people.path+"/join").code(), "403 no_bots")
	all[0].get(people.path).omits("Open to bots")
	all[0].get(open.path).says("Open to bots")
	equal(t, "asked", len(open.do(all[1], "join").state().Standings), 2)
}
