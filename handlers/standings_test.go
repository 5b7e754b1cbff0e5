package handlers_test

import (
	"strings"
	"testing"
)

// sheet is the rows of the CSV below its header.
func (c cup) sheet() string {
	rows := strings.Split(c.players[0].get(c.path+"/standings.csv?decimal=point").body, "\r\n")
	return strings.TrimSpace(strings.Join(rows[1:], " "))
}

// Pitfall 58.
func TestALeaderWhoLeavesIsLastOnThePageInTheCSVAndInTheAPI(t *testing.T) {
	c := organise(newSite(t).field(3)).start()
	equal(t, "before a turn is played", c.table(), "1 pl0 0, 1 pl1 0, 1 pl2 0")
	c.game(2, 0).won()
	c.game(2, 1).won()
	c.do(c.players[2], "leave")
	c.game(1, 0).won()
	page := c.players[0].get(c.path)
	equal(t, "the page", page.text("#winner h2")+" "+page.text("tbody th span"), "pl1 pl1pl0pl2")
	equal(t, "the API", c.table(), "1 pl1 1, 2 pl0 0, 3 pl2 2")
	equal(t, "the CSV", c.sheet(), "1,pl1,1,0,0, 2,pl0,0,0,0, 3,pl2,2,0,1,left")
}

func TestAKnockoutsNoShowHasNoPointForAByeAndIsLast(t *testing.T) {
	c := organise(newSite(t).field(3), "format", "knockout").start()
	c.game(1, 2).won()
	c.game(0, 1).do(c.players[0], "abort")
	equal(t, "the CSV", c.sheet(), "1,pl1,2 2,pl2,0 3,pl0,0")
}

func TestAWinnerWhoIsAnnulledIsMarkedWhereverTheTitleIsShown(t *testing.T) {
	s := newSite(t)
	all, mod := s.field(2), s.moderator("hakem")
	home := found(all[0], all[1])
	honest := organise(all, "name", "Eski Kupa").start()
	honest.game(1, 0).wonInFull()
	s.wait(10 * day)
	c := organise(all, "club", strings.TrimPrefix(home, "/clubs/")).start()
	c.game(1, 0).wonInFull()
	mod.rule(all[1], "annul", "days", "5")

	equal(t, "the title", all[0].get(c.path).text("#winner .annulled"), "A moderator has annulled the winner's games.")
	equal(t, "the CSV", c.sheet(), "1,pl1,1,0,0,annulled 2,pl0,0,0,0,")
	all[0].get("/api" + c.path).says(`"player":"pl1","rank":1,"points":1,"left":false,"annulled":true`)
	equal(t, "the profile", all[0].get("/users/pl1").attribute("#won a:has(.annulled)", "href"), c.path)
	equal(t, "the club's table", all[0].get(home).text("#table tbody tr:first-child td:nth-child(3)"), "0/1")
	equal(t, "an earlier title", all[0].get(honest.path).find(".annulled").Length(), 0)
}
