package tournaments_test

import (
	"fmt"
	"net/http"
	"path"
	"testing"
	"time"

	"zarsiztavla/handlers/sitetest"
)

// departures lists the ways in which a player is lost to the site.
func departures() map[string]func(sitetest.User) {
	return map[string]func(sitetest.User){
		"suspended": func(u sitetest.User) { u.Site.Moderator("hakem").Rule(u, "suspend") },
		"deleted":   func(u sitetest.User) { u.Post("/settings/delete", "current", sitetest.GoodPassword).Follow() },
	}
}

// Pitfall 54.
func TestAClubsAdminRunsItsTournamentWhenItsMakerHasGone(t *testing.T) {
	for name, lose := range departures() {
		t.Run(name, func(t *testing.T) {
			all := sitetest.New(t).Field(3)
			c := sitetest.Organise(all, "club", path.Base(sitetest.Found(all[0], all[1:]...)))
			all[1].Post(c.Path + "/start").Is(http.StatusForbidden)
			lose(all[0])
			c.Players = all[1:]
			all[2].Get(c.Path).Says("when an admin of the club says").Omits("Start the tournament")
			all[1].Get(c.Path).Says("Start the tournament")
			sitetest.Equal(t, "table", c.Start().Table(), "1 pl1 0, 1 pl2 0")
		})
	}
}

// Pitfall 54.
func TestATournamentThatNobodyCanRunRunsItself(t *testing.T) {
	for name, lose := range departures() {
		t.Run(name, func(t *testing.T) {
			s := sitetest.New(t)
			all := s.Field(3)
			begun, waiting, hurried := sitetest.Organise(all).Start(), sitetest.Organise(all), sitetest.Organise(all)
			hurried.Do(all[0], "last-day", "day", s.Now().Add(4*sitetest.Day).Format(time.RFC3339))
			lonely := sitetest.Organise(all[:1], "club", path.Base(sitetest.Found(all[0])))
			lose(all[0])
			begun.Players, waiting.Players, hurried.Players = all[1:], all[1:], all[1:]
			all[1].Told("has been given a last day")
			all[1].Told("will start by itself")
			all[1].Told("is no longer in")
			all[1].Get(begun.Path).Says("is no longer in the tournament").Omits("has left")
			begun.Game(0, 1).Won()
			sitetest.Equal(t, "the one that had begun", begun.State().Status+": "+begun.Table(), "finished: 1 pl1 1, 2 pl2 0")

			s.Wait(2 * sitetest.Day)
			sitetest.Equal(t, "in two days", fmt.Sprint(waiting.State().Status, " ", hurried.State().Status), "open playing")
			s.Wait(5 * sitetest.Day)
			sitetest.Equal(t, "in a week", waiting.State().Status, "playing")
			if name == "suspended" {
				s.SignIn("pl0", sitetest.GoodPassword).By.Get(lonely.Path).Says("was cancelled")
			}
		})
	}
}

func TestSomeoneWhoIsNoLongerInAClubIsNotPaired(t *testing.T) {
	for name, lose := range map[string]func(admin, member sitetest.User, home string){
		"expelled": func(admin, member sitetest.User, home string) {
			admin.Post(home+"/members/role", "player", member.Name, "role", "removed").Follow()
		},
		"departed": func(_, member sitetest.User, home string) { member.Post(home + "/leave").LeadsTo("/clubs") },
	} {
		t.Run(name, func(t *testing.T) {
			all := sitetest.New(t).Field(4)
			home := sitetest.Found(all[0], all[1:]...)
			waiting, elsewhere := sitetest.Organise(all, "club", path.Base(home)), sitetest.Organise(all)
			begun := sitetest.Organise(all, "club", path.Base(home), "format", "swiss", "rounds", "2").Start()
			g := begun.Game(1, 3).UnderWay()
			lose(all[0], all[3], home)
			begun.Game(0, 2).Won()
			sitetest.Equal(t, "their game", g.Ending(), "forfeit pl1")
			second := begun.State().Rounds[1]
			sitetest.Equal(t, "the next round", fmt.Sprint(second[0].Players, second[1].Players), "[pl1 pl0] [pl2 ]")
			sitetest.Equal(t, "one that was to come", waiting.Start().Table(), "1 pl0 0, 1 pl1 0, 1 pl2 0")
			sitetest.Equal(t, "one outside the club", len(elsewhere.State().Standings), 4)
			all[3].Get(waiting.Path).Is(http.StatusForbidden)
		})
	}
}

func TestABotJoinsOnlyATournamentThatIsOpenToBots(t *testing.T) {
	all := sitetest.New(t).Field(2)
	robot := all[1].Bot().Token()
	people, open := sitetest.Organise(all[:1]), sitetest.Organise(all[:1], "bots", "on")
	sitetest.Equal(t, "unasked", robot.Post(people.Path+"/join").Code(), "403 no_bots")
	all[0].Get(people.Path).Omits("Open to bots")
	all[0].Get(open.Path).Says("Open to bots")
	sitetest.Equal(t, "asked", len(open.Do(all[1], "join").State().Standings), 2)
}
