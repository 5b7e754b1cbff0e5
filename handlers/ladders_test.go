package handlers_test

import (
	"net/http"
	"path"
	"strings"
	"testing"
	"time"
)

func (s *site) ladder(size int) []user {
	all := s.field(size)
	for _, u := range all {
		u.post("/ladder/join").leadsTo("/ladder")
	}
	return all
}

// digits writes the numbers of the players that a selector finds on the site's ladder.
func (u user) digits(selector string) string {
	return strings.ReplaceAll(u.get("/ladder").find(selector+" .what b").Text(), "pl", "")
}

func (u user) climb(other user) table {
	u.site.t.Helper()
	return gameOf(u, other, path.Base(u.post("/ladder/challenge", "opponent", other.name).location()))
}

func TestAWinnerTakesThePlaceOfSomeoneAFewAbove(t *testing.T) {
	all := newSite(t).ladder(6)
	last := all[5]
	equal(t, "in reach", last.digits("li:has(form)"), "234")
	last.post("/ladder/challenge", "opponent", "pl1").is(http.StatusConflict).says("cannot challenge")
	all[0].post("/ladder/challenge", "opponent", "pl1").is(http.StatusConflict).says("at the top")
	all[4].post("/settings/vacation", "days", "5")
	all[3].post("/settings/vacation", "days", "5")
	equal(t, "past the away", last.digits("li:has(form)"), "012")

	g := last.climb(all[2])
	equal(t, "a repeat", last.climb(all[2]).id, g.id)
	equal(t, "the game's event", all[2].get(g.path).says("challenged you on the ladder").attribute("#event", "href"), "/ladder")
	g.won()
	equal(t, "after a win", last.digits("li"), "015234")
	last.told("You climbed past pl2")
	all[2].told("pl5 took your place")
	last.climb(all[0]).underWay().do(last, "resign")
	last.climb(all[1]).agreed()
	equal(t, "after a loss and a draw", last.digits("li"), "015234")
}

func TestNobodyDefendsMoreThanThreeGamesAndAForfeitIsOffTheLadder(t *testing.T) {
	s := newSite(t)
	all := s.ladder(5)
	g := all[1].climb(all[0])
	all[2].climb(all[0]).underWay()
	all[3].climb(all[0]).underWay()
	equal(t, "in reach", all[4].digits("li:has(form)"), "123")
	g.do(all[0], "abort")
	equal(t, "after the forfeit", all[1].digits("li"), "1234")
	all[0].told("off the ladder")
	all[2].post("/settings/delete", "current", goodPassword).follow()
	equal(t, "places", all[1].get("/ladder").text(".rank")+" "+all[1].digits("li"), "123 134")
}

func TestTheIdleSinkAndANewcomerEntersAboveThem(t *testing.T) {
	s := newSite(t)
	all := s.ladder(3)
	sweep := func(after time.Duration) string {
		s.wait(after)
		equal(t, "sweeping", s.db.Upkeep.Sweep(t.Context()), nil)
		return all[0].digits("li")
	}
	equal(t, "after 13 days", sweep(13*day), "012")
	all[2].climb(all[0]).agreed()
	equal(t, "after 14", sweep(day), "021")
	all[1].told("You sank a place")
	s.signUp("pl3").post("/ladder/join").follow().says("number 3 of 4")
}

func TestAloneOnAClubsLadderOneIsOfferedTheComputerAndItsGamesStayPrivate(t *testing.T) {
	all := newSite(t).field(2)
	ladder := found(all[0], all[1]) + "/ladder"
	all[0].post(ladder+"/join").follow().says("You are the first here").attribute("#computer", "action")
	all[1].post(ladder + "/join").follow()
	game := all[1].post(ladder+"/challenge", "opponent", "pl0").location()
	all[1].get(game + "/record").says(`[Event "Moda Tavla Ladder"]`)
	all[1].get("/watch").omits(game)
}

func TestABlockShieldsNoPlaceOnALadderAndWidensNoReach(t *testing.T) {
	all := newSite(t).ladder(5)
	all[4].post("/users/pl3/block").follow()
	equal(t, "in reach of the blocker", all[4].digits("li:has(form)"), "123")
	all[0].post("/users/pl1/block").follow()
	g := all[1].climb(all[0])
	all[1].post(g.path+"/chat", "text", "Selam").is(http.StatusUnprocessableEntity)
	g.won()
	equal(t, "after the win", all[1].digits("li"), "10234")
}

func TestADefenderWhoGoesInMidGameDeniesNoWinnerTheirPlace(t *testing.T) {
	ways := map[string]struct {
		depart func(owner, defender user, home string)
		// playsOn is set if the defender's game outlasts their going.
		playsOn bool
	}{
		"leaving the ladder": {func(_, u user, home string) { u.post(home + "/ladder/leave").follow() }, true},
		"leaving the club":   {func(_, u user, home string) { u.post(home + "/leave").follow() }, true},
		"expulsion": {func(owner, u user, home string) {
			owner.post(home+"/members/role", "player", u.name, "role", "removed").follow()
		}, true},
		"suspension": {func(_, u user, _ string) { u.site.moderator("hakem").rule(u, "suspend") }, false},
		"deletion":   {func(_, u user, _ string) { u.post("/settings/delete", "current", goodPassword).follow() }, false},
	}
	for name, way := range ways {
		t.Run(name, func(t *testing.T) {
			all := newSite(t).field(4)
			home, defender, winner := found(all[0], all[1:]...), all[1], all[3]
			for _, u := range all {
				u.post(home + "/ladder/join").follow()
			}
			game := winner.post(home+"/ladder/challenge", "opponent", defender.name).location()
			g := gameOf(winner, defender, path.Base(game)).underWay()
			way.depart(all[0], defender, home)
			if way.playsOn {
				g.do(defender, "resign")
			}
			page := winner.get(home + "/ladder")
			equal(t, "the ladder", page.text(".rank")+" "+page.text("#rungs .what b"), "123 pl0pl3pl2")
			winner.told("You climbed past")
		})
	}
}

func TestAVacatedPlaceMovesWithTheLadder(t *testing.T) {
	all := newSite(t).ladder(6)
	defender := all[2]
	first, second := all[5].climb(defender).underWay(), all[4].climb(defender).underWay()
	defender.post("/ladder/leave").follow()
	defender.post("/ladder/join").follow()
	all[0].post("/ladder/leave").follow()
	equal(t, "before any game ends", defender.digits("li"), "13452")
	first.do(defender, "resign")
	equal(t, "after one above has left", defender.digits("li"), "15342")
	all[3].climb(all[1]).won()
	second.do(defender, "resign")
	equal(t, "after two have passed it", defender.digits("li"), "31542")
}

func TestEachWinnerClimbsWhenADefenderForfeitsSeveralGamesAtOnce(t *testing.T) {
	s := newSite(t)
	all := s.ladder(4)
	for _, challenger := range all[2:] {
		challenger.post(challenger.climb(all[0]).path+"/pick", "number", "3").follow()
		s.wait(time.Minute)
	}
	s.wait(4 * day)
	order := all[1].digits("li")
	equal(t, "the last of "+order, order[2:], "1")
}
