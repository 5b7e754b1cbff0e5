package tournaments_test

import (
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"zarsiztavla/engine/record"
	"zarsiztavla/handlers"
	"zarsiztavla/handlers/sitetest"
)

func TestARoundRobinRunsFromItsLinkToItsWinner(t *testing.T) {
	s := sitetest.New(t)
	all := s.Field(4)
	c, late := sitetest.Organise(all[:3]), all[3]
	sitetest.Equal(
		t,
		"before the start",
		fmt.Sprint(c.State().Status, len(c.State().Rounds), len(c.State().Standings)),
		"open0 3",
	)
	c.Do(all[1], "join").Start()
	late.Post(c.Path + "/join").Is(http.StatusConflict).Says("already begun")
	all[0].Post(c.Path + "/start").Is(http.StatusConflict)
	sitetest.Equal(
		t,
		"rounds, and games in play",
		fmt.Sprint(len(c.State().Rounds), len(c.Open()), len(all[1].Me().Waiting)),
		"3 3 2",
	)
	all[1].Told("“Kış Kupası” has begun")

	g := c.Game(1, 0).WonInFull()
	c.Game(0, 2).Agreed()
	sitetest.Equal(t, "status", c.State().Status, "playing")
	c.Game(1, 2).Won()
	sitetest.Equal(t, "table", c.State().Status+": "+c.Table(), "finished: 1 pl1 2, 2 pl0 0.5, 2 pl2 0.5")
	all[1].Told("You won “Kış Kupası”")
	all[2].Told("“Kış Kupası” has ended")

	page := s.Visitor().Get(c.Path).Says("Sonneborn-Berger")
	sitetest.Equal(t, "winner", page.Text("#winner h2"), "pl1")
	sitetest.Equal(t, "the first row's links", page.Find("tbody tr:first-child td a[href='"+g.Path+"']").Text(), "1")
	sitetest.Equal(t, "the game's event", all[1].Get(g.Path).Says("Rating change: +").Attribute("#event", "href"), c.Path)
	sitetest.Equal(t, "trophy", late.Get("/users/pl1").Attribute("#won a", "href"), c.Path)
	sitetest.Equal(t, "a loser's trophies", late.Get("/users/pl0").Find("#won").Length(), 0)

	rounds := ""
	for game, err := range record.Read(strings.NewReader(late.Get(c.Path + "/records").Body)) {
		sitetest.Equal(t, "reading the records", err, nil)
		rounds += regexp.MustCompile(`\[Event "Kış Kupası"\]\n\[Round "(\d)"\]`).FindStringSubmatch(game.String())[1]
	}
	sitetest.Equal(t, "rounds in the records", rounds, "123")
}

func TestStandingsOpenInATurkishSpreadsheetAndHoldNoFormula(t *testing.T) {
	s := sitetest.New(t)
	c := sitetest.Organise([]sitetest.User{s.SignUp("Şükrü"), s.SignUp("-1-2")}).Start()
	c.Game(0, 1).Agreed()
	sitetest.Equal(t, "in Turkish", s.Visitor().With("Accept-Language", "tr").Get(c.Path+"/standings.csv").Body,
		"\ufeffSıra;Oyuncu;Sayı;Aralarında;Sonneborn-Berger\r\n1;Şükrü;0,5;0,5;0,25\r\n1;'-1-2;0,5;0,5;0,25\r\n")
	link := s.Visitor().Get(c.Path).Attribute("[href*='.csv']", "href")
	sitetest.Equal(t, "in English", strings.Split(s.Visitor().Get(link).Body, "\r\n")[1], "1,Şükrü,0.5,0.5,0.25")
}

func TestWhatCannotBeATournamentIsRefusedAndTheFormKept(t *testing.T) {
	s := sitetest.New(t)
	ayse := s.SignUp("ayse")
	for fields, reason := range map[string]string{
		"name=+": "1 to 60", "name=" + strings.Repeat("ş", 61): "1 to 60", "format=arena": "round-robin, knockout or swiss",
		"format=swiss": "1 to 20 rounds", "format=swiss&rounds=21": "1 to 20 rounds", "at_once=-1": "at once",
		"rounds=x": "whole number",
		"rules=v1": "Tournament rules", "days=0": "by days or live", "clock=600+5": "", "points=4": "3, 5 or 7",
		"starts=yarın": "not a date", "starts=2020-01-01": "must lie ahead", "starts=2999-01-01T10:00": "must lie ahead",
	} {
		page := ayse.Send(http.MethodPost, "/tournaments", fields+"&name=Kupa&format=round-robin&days=3").
			Is(http.StatusUnprocessableEntity)
		sitetest.Equal(t, fields+" gives "+page.Text(".problem"), strings.Contains(page.Text(".problem"), reason), true)
		sitetest.Equal(
			t,
			fields+" keeps the name",
			page.Attribute("#name", "value") == "Kupa",
			!strings.HasPrefix(fields, "name"),
		)
	}
	c := sitetest.Organise([]sitetest.User{ayse}, "name", "<b>Kupa</b>\u202e")
	ayse.Post(c.Path + "/start").Is(http.StatusConflict).Says("at least two players")
	sitetest.Equal(t, "a name stays text", ayse.Get(c.Path).Text("h1"), "<b>Kupa</b>")
	for range 19 {
		sitetest.Organise([]sitetest.User{ayse})
	}
	ayse.Post("/tournaments", "name", "Kupa", "format", "knockout", "days", "1").
		Is(http.StatusUnprocessableEntity).
		Says("at most 20")
}

func TestARoundRobinTakesTwentyFour(t *testing.T) {
	all := sitetest.New(t).Field(25)
	c := sitetest.Organise(all[:24])
	all[24].Post(c.Path + "/join").Is(http.StatusUnprocessableEntity).Says("at most 24")
	c.Do(all[3], "leave").Do(all[24], "join").Start()
	sitetest.Equal(t, "games", len(c.Open()), 276)
}

func TestATournamentStartsOnItsDateOrIsCancelledForWantOfPlayers(t *testing.T) {
	s := sitetest.New(t)
	all := s.Field(2)
	when := []string{
		"starts",
		s.Now().Add(sitetest.Day).In(time.FixedZone("", 3*3600)).Format("2006-01-02T15:04"),
		"zone",
		"Europe/Istanbul",
	}
	full, lonely := sitetest.Organise(all, when...), sitetest.Organise(all[:1], when...)
	s.Wait(sitetest.Day - 2*time.Minute)
	sitetest.Equal(t, "early", full.State().Status, "open")
	s.Wait(2 * time.Minute)
	sitetest.Equal(t, "on time", fmt.Sprint(full.State().Status, lonely.State().Cancelled), "playingtrue")
	all[0].Told("since under two players had joined")
}

func TestARoundRobinCanHaveAFewRoundsAtATime(t *testing.T) {
	c := sitetest.Organise(sitetest.New(t).Field(4), "twice", "on", "at_once", "2").Start()
	sitetest.Equal(t, "at the start", len(c.State().Rounds), 2)
	c.Game(0, 3).Won()
	sitetest.Equal(t, "after one game", len(c.State().Rounds), 2)
	c.Game(1, 2).Won()
	sitetest.Equal(t, "after a round", len(c.State().Rounds), 3)
	c.Players[2].Told("A new round of")
}

func TestAKnockoutSeedsByRatingAndReplaysADraw(t *testing.T) {
	all := sitetest.New(t).Field(3)
	sitetest.Rated(all[2], all[0]).WonInFull()
	c := sitetest.Organise(all, "format", "knockout").Start()
	sitetest.Equal(
		t,
		"first round",
		fmt.Sprint(c.State().Rounds[0][0].Players, c.State().Rounds[0][1].Players),
		"[pl2 ] [pl1 pl0]",
	)
	all[2].Get(c.Path).Says("You have a bye")
	c.Game(0, 1).Agreed()
	sitetest.Equal(t, "after a draw", fmt.Sprint(len(c.State().Rounds), len(c.Open()[0].Games)), "1 2")
	c.Game(0, 1).Agreed()
	sitetest.Equal(t, "the final", c.Open()[0].Players, [2]string{"pl2", "pl1"})
	all[0].Get(c.Path).Says("You are out.").Says("two draws")
	c.Game(1, 2).Won()
	sitetest.Equal(t, "table", c.Table(), "1 pl1 2, 2 pl2 1, 3 pl0 0")
}

func TestAPairingThatIsAMatchEndsWithTheMatch(t *testing.T) {
	c := sitetest.Organise(sitetest.New(t).Field(2), "format", "knockout", "points", "3").Start()
	c.Game(1, 0).Won()
	sitetest.Equal(t, "after a mars", fmt.Sprint(c.State().Status, len(c.Open()[0].Games)), "playing2")
	sitetest.Equal(t, "the next game's event", c.Players[0].Get(c.Game(1, 0).Path).Attribute("#event", "href"), c.Path)
	c.Game(1, 0).Won()
	sitetest.Equal(t, "table", c.State().Status+": "+c.Table(), "finished: 1 pl1 1, 2 pl0 0")
}

func TestLiveRoundsFollowABreakThatBeginsAgainAfterDowntime(t *testing.T) {
	s := sitetest.New(t)
	c := sitetest.Organise(s.Field(3), "days", "", "clock", "180+3").Start()
	c.Game(1, 2).Won()
	c.Players[0].Get(c.Path).Says("Round 2 begins in 0:20")
	s.Pass(time.Hour)
	s.Restart(handlers.Config{NoRateLimit: true})
	s.Tick(19 * time.Second)
	sitetest.Equal(t, "in the break", len(c.State().Rounds), 1)
	s.Tick(time.Second)
	sitetest.Equal(t, "taken to the board", c.Players[0].Get(c.Path).Attribute("#live-game", "href"), c.Game(0, 2).Path)
}

// Pitfall 48.
func TestASwissWithAnOddFieldAndTooManyRoundsEndsWhenAllHaveMet(t *testing.T) {
	c := sitetest.Organise(sitetest.New(t).Field(3), "format", "swiss", "rounds", "9").Start()
	for open := c.Open(); len(open) > 0; open = c.Open() {
		sitetest.GameOf(c.Named(slices.Min(open[0].Players[:])), c.Named(slices.Max(open[0].Players[:])), open[0].Games[0]).
			Won()
	}
	sitetest.Equal(t, "table", c.State().Status+": "+c.Table(), "finished: 1 pl0 3, 2 pl1 2, 3 pl2 1")
	c.Players[0].Get(c.Path).Says("It ended after round 3").Says("Buchholz")
}

func TestTheTournamentsPageIsToldOfAResultAndKeepsItsForms(t *testing.T) {
	c := sitetest.Organise(sitetest.New(t).Field(3)).Start()
	page := c.Players[0].Get(c.Path)
	again := c.Path + "?seen=" + page.Attribute("#seen", "value")
	c.Players[0].HTMX().Get(again).Is(http.StatusNoContent)
	heard := c.Players[0].Stream(page.Attribute("body", "data-events"))
	c.Game(1, 2).Won()
	sitetest.Equal(t, "the stream", heard(), "changed")
	news := c.Players[0].HTMX().Get(again).Omits("<form")
	sitetest.Equal(t, "the leader", news.Text("tbody tr:first-child th span"), "pl1")
}

func TestARankTakesThreeOpponentsAndTheChartStepsAtEachGame(t *testing.T) {
	all := sitetest.New(t).Field(4)
	for _, other := range []int{1, 1, 2, 3} {
		sitetest.Equal(t, "too few opponents", all[0].Get("/leaderboard").Text(".due .rank") == "1", false)
		sitetest.Seat(all[0], all[other], "days", "3", "rated", "on").WonInFull()
	}
	page := all[0].Get("/leaderboard")
	sitetest.Equal(
		t,
		"ranks, and the mark of an unsettled rating",
		fmt.Sprint(page.Text(".rank"), strings.HasSuffix(page.Text(".due .rating"), "?")),
		"1–––true",
	)
	line := all[0].Get("/users/pl0").Attribute("#chart .line", "d")
	sitetest.Equal(t, "steps", regexp.MustCompile(`[ V]\d+`).ReplaceAllString(line, ""), "M0H80H160H240H320H400")
}
