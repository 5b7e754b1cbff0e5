package tournaments_test

import (
	"strings"
	"testing"

	"zarsiztavla/handlers/sitetest"
)

// csvRows is the rows of the CSV below its header.
func csvRows(c sitetest.Tournament) string {
	rows := strings.Split(c.Players[0].Get(c.Path+"/standings.csv?decimal=point").Body, "\r\n")
	return strings.TrimSpace(strings.Join(rows[1:], " "))
}

// Pitfall 58.
func TestALeaderWhoLeavesIsLastOnThePageInTheCSVAndInTheAPI(t *testing.T) {
	c := sitetest.Organise(sitetest.New(t).Field(3)).Start()
	sitetest.Equal(t, "before a turn is played", c.Table(), "1 pl0 0, 1 pl1 0, 1 pl2 0")
	c.Game(2, 0).Won()
	c.Game(2, 1).Won()
	c.Do(c.Players[2], "leave")
	c.Game(1, 0).Won()
	page := c.Players[0].Get(c.Path)
	sitetest.Equal(t, "the page", page.Text("#winner h2")+" "+page.Text("tbody th span"), "pl1 pl1pl0pl2")
	sitetest.Equal(t, "the API", c.Table(), "1 pl1 1, 2 pl0 0, 3 pl2 2")
	sitetest.Equal(t, "the CSV", csvRows(c), "1,pl1,1,0,0, 2,pl0,0,0,0, 3,pl2,2,0,1,left")
}

func TestAKnockoutsNoShowHasNoPointForAByeAndIsLast(t *testing.T) {
	c := sitetest.Organise(sitetest.New(t).Field(3), "format", "knockout").Start()
	c.Game(1, 2).Won()
	c.Game(0, 1).Do(c.Players[0], "abort")
	sitetest.Equal(t, "the CSV", csvRows(c), "1,pl1,2 2,pl2,0 3,pl0,0")
}

func TestAWinnerWhoIsAnnulledIsMarkedWhereverTheTitleIsShown(t *testing.T) {
	s := sitetest.New(t)
	all, mod := s.Field(2), s.Moderator("hakem")
	home := sitetest.Found(all[0], all[1])
	honest := sitetest.Organise(all, "name", "Eski Kupa").Start()
	honest.Game(1, 0).WonInFull()
	s.Wait(10 * sitetest.Day)
	c := sitetest.Organise(all, "club", strings.TrimPrefix(home, "/clubs/")).Start()
	c.Game(1, 0).WonInFull()
	mod.Rule(all[1], "annul", "days", "5")

	sitetest.Equal(
		t,
		"the title",
		all[0].Get(c.Path).Text("#winner .annulled"),
		"A moderator has annulled the winner's games.",
	)
	sitetest.Equal(t, "the CSV", csvRows(c), "1,pl1,1,0,0,annulled 2,pl0,0,0,0,")
	all[0].Get("/api" + c.Path).Says(`"player":"pl1","rank":1,"points":1,"left":false,"annulled":true`)
	sitetest.Equal(t, "the profile", all[0].Get("/users/pl1").Attribute("#won a:has(.annulled)", "href"), c.Path)
	sitetest.Equal(t, "the club's table", all[0].Get(home).Text("#table tbody tr:first-child td:nth-child(3)"), "0/1")
	sitetest.Equal(t, "an earlier title", all[0].Get(honest.Path).Find(".annulled").Length(), 0)
}
