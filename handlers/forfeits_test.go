package handlers_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"
)

func (g table) ending() string {
	state := g.state()
	return strings.TrimSpace(state.Reason + " " + state.Winner)
}

// Pitfall 47.
func TestEveryWayOfNotPlayingIsAnUnratedForfeitThatEndsTheRound(t *testing.T) {
	for name, absent := range map[string]func(*site, cup, table){
		"calls it off":        func(_ *site, _ cup, g table) { g.do(g.baris, "abort") },
		"resigns at the pick": func(_ *site, _ cup, g table) { g.do(g.baris, "resign") },
		"never picks":         func(s *site, _ cup, g table) { g.ayse.post(g.path+"/pick", "number", "5"); s.wait(3 * day) },
		"never moves":         func(s *site, _ cup, g table) { g.pick(5, 3).play("53: 8/3 6/3"); s.wait(3 * day) },
		"leaves":              func(_ *site, c cup, g table) { c.do(g.underWay().baris, "leave") },
		"is removed":          func(_ *site, c cup, g table) { c.do(g.underWay().ayse, "remove", "player", "PL1") },
		"is deleted": func(_ *site, _ cup, g table) {
			g.underWay().baris.post("/settings/delete", "current", goodPassword).follow()
		},
		"goes on vacation": func(s *site, _ cup, g table) {
			g.ayse.post(g.path+"/pick", "number", "5")
			g.baris.post("/settings/vacation", "days", "30").follow()
			s.wait(32 * day)
			equal(s.t, "while away", g.state().Status, "picking")
			s.wait(day)
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t)
			c := organise(s.field(2), "twice", "on", "at_once", "1").start()
			g := c.game(0, 1)
			absent(s, c, g)
			equal(t, "the game", g.ending()+" "+g.ayse.rating(), "forfeit pl0 1500?")
			rounds := c.state().Rounds
			equal(t, "the rounds", fmt.Sprint(len(rounds), rounds[0][0].Winner, rounds[0][0].Forfeit), "2pl0true")
			g.ayse.get(g.path).says("forfeited").says("The ratings stay as they were")
		})
	}
}

func TestALeaverWithUnderHalfTheirGamesIsStruckAndCannotComeBack(t *testing.T) {
	c := organise(newSite(t).field(4)).start()
	c.game(3, 0).won()
	c.game(1, 2).won()
	c.do(c.players[0], "remove", "player", "pl3")
	equal(t, "table", c.table(), "1 pl1 1, 2 pl0 0, 2 pl2 0")
	c.players[3].get(c.path).says("has removed you").says("so none of those count")
	c.players[3].told("removed you from")
	c.players[1].told("The organiser removed pl3")

	early := organise(c.players).do(c.players[0], "remove", "player", "pl3")
	c.players[3].post(early.path + "/join").is(http.StatusForbidden).says("cannot join again")
}

func TestPlayersWhoHaveBlockedEachOtherPlayWithNoChat(t *testing.T) {
	all := newSite(t).field(2)
	all[0].post("/users/pl1/block")
	g := organise(all).start().game(0, 1)
	all[1].post(g.path+"/chat", "text", "selam").is(http.StatusUnprocessableEntity)
	equal(t, "the game", g.won().ending(), "resignation pl0")
}

// Pitfall 47.
func TestTheLastDayDecidesByTheCountWhoeverIsAway(t *testing.T) {
	s := newSite(t)
	c := organise(s.field(3), "days", "14").start()
	ahead, level := c.game(2, 1).underWay(), c.game(0, 1)
	ahead.baris.post(ahead.path + "/give-time").is(http.StatusConflict)
	absent := c.game(0, 2)
	absent.ayse.post(absent.path+"/pick", "number", "1")
	ahead.ayse.post("/settings/vacation", "days", "30")
	c.players[0].post(c.path+"/last-day", "day", "2020-01-01").is(http.StatusUnprocessableEntity).says("must lie ahead")
	c.do(c.players[0], "last-day", "day", s.now().Add(2*day).UTC().Format(time.DateOnly))
	c.players[1].told("has been given a last day")
	ahead.ayse.get(ahead.path).says("when the last day ends")
	s.wait(s.now().Add(3*day).Truncate(day).Sub(s.now()) - time.Minute)
	equal(t, "late on that day", c.state().Status, "playing")
	s.wait(time.Minute)
	equal(t, "games", ahead.ending()+", "+level.ending()+", "+absent.ending()+", "+ahead.ayse.rating(), "adjudication pl2, adjudication, forfeit pl0, 1500?")
	equal(t, "table", c.state().Status+": "+c.table(), "finished: 1 pl0 1.5, 2 pl2 1, 3 pl1 0.5")
	ahead.ayse.get(ahead.path).says("last day ended").says("pips")
	ahead.ayse.post("/imports", "record", ahead.ayse.get(ahead.path+"/record").body).follow()
	ahead.ayse.post("/imports", "record", strings.Replace(ahead.ayse.get(ahead.path+"/record").body, "1-0", "0-1", 1)).is(http.StatusUnprocessableEntity)
}

func TestOnTheLastDayAMatchGoesToItsLeaderAndNoRoundFollows(t *testing.T) {
	s := newSite(t)
	c := organise(s.field(4), "format", "knockout", "points", "5", "days", "14").start()
	c.game(3, 0).won()
	g := c.game(0, 3).underWay()
	c.do(c.players[0], "last-day", "day", s.now().Add(day).Format(time.RFC3339))
	s.wait(day)
	equal(t, "the match", g.ending()+" "+g.state().Match.Winner, "adjudication pl3 pl3")
	equal(t, "table", c.state().Status+": "+c.table(), "finished: 1 pl1 1, 1 pl3 1, 3 pl0 0, 3 pl2 0")
	c.players[1].get(c.path).says("no winner")
}

func TestCancellingEndsTheGamesWithNoResultAndTellsEveryone(t *testing.T) {
	c := organise(newSite(t).field(3)).start()
	g := c.game(1, 2).underWay()
	c.do(c.players[0], "cancel")
	equal(t, "the game", fmt.Sprint(g.ending(), c.state().Status, c.state().Cancelled, len(c.players[0].me().Waiting)), "abortedfinishedtrue 0")
	c.players[2].told("“Kış Kupası” was cancelled")
	c.players[1].post(c.path + "/leave").is(http.StatusConflict).says("is over")
}
