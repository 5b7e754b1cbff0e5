package tournaments_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"zarsiztavla/handlers/sitetest"
)

// Pitfall 47.
func TestEveryWayOfNotPlayingIsAnUnratedForfeitThatEndsTheRound(t *testing.T) {
	for name, absent := range map[string]func(*sitetest.Site, sitetest.Tournament, sitetest.Game){
		"calls it off":        func(_ *sitetest.Site, _ sitetest.Tournament, g sitetest.Game) { g.Do(g.Baris, "abort") },
		"resigns at the pick": func(_ *sitetest.Site, _ sitetest.Tournament, g sitetest.Game) { g.Do(g.Baris, "resign") },
		"never picks": func(s *sitetest.Site, _ sitetest.Tournament, g sitetest.Game) {
			g.Ayse.Post(g.Path+"/pick", "number", "5")
			s.Wait(3 * sitetest.Day)
		},
		"never moves": func(s *sitetest.Site, _ sitetest.Tournament, g sitetest.Game) {
			g.Pick(5, 3).Play("53: 8/3 6/3")
			s.Wait(3 * sitetest.Day)
		},
		"leaves": func(_ *sitetest.Site, c sitetest.Tournament, g sitetest.Game) { c.Do(g.UnderWay().Baris, "leave") },
		"is removed": func(_ *sitetest.Site, c sitetest.Tournament, g sitetest.Game) {
			c.Do(g.UnderWay().Ayse, "remove", "player", "PL1")
		},
		"is deleted": func(_ *sitetest.Site, _ sitetest.Tournament, g sitetest.Game) {
			g.UnderWay().Baris.Post("/settings/delete", "current", sitetest.GoodPassword).Follow()
		},
		"goes on vacation": func(s *sitetest.Site, _ sitetest.Tournament, g sitetest.Game) {
			g.Ayse.Post(g.Path+"/pick", "number", "5")
			g.Baris.Post("/settings/vacation", "days", "30").Follow()
			s.Wait(32 * sitetest.Day)
			sitetest.Equal(s.T, "while away", g.State().Status, "picking")
			s.Wait(sitetest.Day)
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := sitetest.New(t)
			c := sitetest.Organise(s.Field(2), "twice", "on", "at_once", "1").Start()
			g := c.Game(0, 1)
			absent(s, c, g)
			sitetest.Equal(t, "the game", g.Ending()+" "+g.Ayse.Rating(), "forfeit pl0 1500?")
			rounds := c.State().Rounds
			sitetest.Equal(t, "the rounds", fmt.Sprint(len(rounds), rounds[0][0].Winner, rounds[0][0].Forfeit), "2pl0true")
			g.Ayse.Get(g.Path).Says("forfeited").Says("The ratings stay as they were")
		})
	}
}

func TestALeaverWithUnderHalfTheirGamesIsStruckAndCannotComeBack(t *testing.T) {
	c := sitetest.Organise(sitetest.New(t).Field(4)).Start()
	c.Game(3, 0).Won()
	c.Game(1, 2).Won()
	c.Do(c.Players[0], "remove", "player", "pl3")
	sitetest.Equal(t, "table", c.Table(), "1 pl1 1, 2 pl0 0, 2 pl2 0")
	c.Players[3].Get(c.Path).Says("has removed you").Says("so none of those count")
	c.Players[3].Told("removed you from")
	c.Players[1].Told("The organiser removed pl3")

	early := sitetest.Organise(c.Players).Do(c.Players[0], "remove", "player", "pl3")
	c.Players[3].Post(early.Path + "/join").Is(http.StatusForbidden).Says("cannot join again")
}

func TestPlayersWhoHaveBlockedEachOtherPlayWithNoChat(t *testing.T) {
	all := sitetest.New(t).Field(2)
	all[0].Post("/users/pl1/block")
	g := sitetest.Organise(all).Start().Game(0, 1)
	all[1].Post(g.Path+"/chat", "text", "selam").Is(http.StatusUnprocessableEntity)
	sitetest.Equal(t, "the game", g.Won().Ending(), "resignation pl0")
}

// Pitfall 47.
func TestTheLastDayDecidesByTheCountWhoeverIsAway(t *testing.T) {
	s := sitetest.New(t)
	c := sitetest.Organise(s.Field(3), "days", "14").Start()
	ahead, level := c.Game(2, 1).UnderWay(), c.Game(0, 1)
	ahead.Baris.Post(ahead.Path + "/give-time").Is(http.StatusConflict)
	absent := c.Game(0, 2)
	absent.Ayse.Post(absent.Path+"/pick", "number", "1")
	ahead.Ayse.Post("/settings/vacation", "days", "30")
	c.Players[0].Post(c.Path+"/last-day", "day", "2020-01-01").Is(http.StatusUnprocessableEntity).Says("must lie ahead")
	c.Do(c.Players[0], "last-day", "day", s.Now().Add(2*sitetest.Day).UTC().Format(time.DateOnly))
	c.Players[1].Told("has been given a last day")
	ahead.Ayse.Get(ahead.Path).Says("when the last day ends")
	s.Wait(s.Now().Add(3*sitetest.Day).Truncate(sitetest.Day).Sub(s.Now()) - time.Minute)
	sitetest.Equal(t, "late on that day", c.State().Status, "playing")
	s.Wait(time.Minute)
	sitetest.Equal(
		t,
		"games",
		ahead.Ending()+", "+level.Ending()+", "+absent.Ending()+", "+ahead.Ayse.Rating(),
		"adjudication pl2, adjudication, forfeit pl0, 1500?",
	)
	sitetest.Equal(t, "table", c.State().Status+": "+c.Table(), "finished: 1 pl0 1.5, 2 pl2 1, 3 pl1 0.5")
	ahead.Ayse.Get(ahead.Path).Says("last day ended").Says("pips")
	ahead.Ayse.Post("/imports", "record", ahead.Ayse.Get(ahead.Path+"/record").Body).Follow()
	ahead.Ayse.Post("/imports", "record", strings.Replace(ahead.Ayse.Get(ahead.Path+"/record").Body, "1-0", "0-1", 1)).
		Is(http.StatusUnprocessableEntity)
}

func TestOnTheLastDayAMatchGoesToItsLeaderAndNoRoundFollows(t *testing.T) {
	s := sitetest.New(t)
	c := sitetest.Organise(s.Field(4), "format", "knockout", "points", "5", "days", "14").Start()
	c.Game(3, 0).Won()
	g := c.Game(0, 3).UnderWay()
	c.Do(c.Players[0], "last-day", "day", s.Now().Add(sitetest.Day).Format(time.RFC3339))
	s.Wait(sitetest.Day)
	sitetest.Equal(t, "the match", g.Ending()+" "+g.State().Match.Winner, "adjudication pl3 pl3")
	sitetest.Equal(t, "table", c.State().Status+": "+c.Table(), "finished: 1 pl1 1, 1 pl3 1, 3 pl0 0, 3 pl2 0")
	c.Players[1].Get(c.Path).Says("no winner")
}

func TestCancellingEndsTheGamesWithNoResultAndTellsEveryone(t *testing.T) {
	c := sitetest.Organise(sitetest.New(t).Field(3)).Start()
	g := c.Game(1, 2).UnderWay()
	c.Do(c.Players[0], "cancel")
	sitetest.Equal(
		t,
		"the game",
		fmt.Sprint(g.Ending(), c.State().Status, c.State().Cancelled, len(c.Players[0].Me().Waiting)),
		"abortedfinishedtrue 0",
	)
	c.Players[2].Told("“Kış Kupası” was cancelled")
	c.Players[1].Post(c.Path + "/leave").Is(http.StatusConflict).Says("is over")
}
