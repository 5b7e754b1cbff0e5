package handlers_test

import (
	"bufio"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"zarsiztavla/engine/record"
	"zarsiztavla/handlers"
)

func TestARoundRobinRunsFromItsLinkToItsWinner(t *testing.T) {
	s := newSite(t)
	all := s.field(4)
	c, late := organise(all[:3]), all[3]
	equal(t, "before the start", fmt.Sprint(c.state().Status, len(c.state().Rounds), len(c.state().Standings)), "open0 3")
	c.do(all[1], "join").start()
	late.post(c.path + "/join").is(http.StatusConflict).says("already begun")
	all[0].post(c.path + "/start").is(http.StatusConflict)
	equal(t, "rounds, and games in play", fmt.Sprint(len(c.state().Rounds), len(c.open()), len(all[1].me().Waiting)), "3 3 2")
	all[1].told("“Kış Kupası” has begun")

	g := c.game(1, 0).wonInFull()
	c.game(0, 2).agreed()
	equal(t, "status", c.state().Status, "playing")
	c.game(1, 2).won()
	equal(t, "table", c.state().Status+": "+c.table(), "finished: 1 pl1 2, 2 pl0 0.5, 2 pl2 0.5")
	all[1].told("You won “Kış Kupası”")
	all[2].told("“Kış Kupası” has ended")

	page := s.visitor().get(c.path).says("Sonneborn-Berger")
	equal(t, "winner", page.text("#winner h2"), "pl1")
	equal(t, "the first row's links", page.find("tbody tr:first-child td a[href='"+g.path+"']").Text(), "1")
	equal(t, "the game's event", all[1].get(g.path).says("Rating change: +").attribute("#event", "href"), c.path)
	equal(t, "trophy", late.get("/users/pl1").attribute("#won a", "href"), c.path)
	equal(t, "a loser's trophies", late.get("/users/pl0").find("#won").Length(), 0)

	rounds := ""
	for game, err := range record.Read(strings.NewReader(late.get(c.path + "/records").body)) {
		equal(t, "reading the records", err, nil)
		rounds += regexp.MustCompile(`\[Event "Kış Kupası"\]\n\[Round "(\d)"\]`).FindStringSubmatch(game.String())[1]
	}
	equal(t, "rounds in the records", rounds, "123")
}

func TestStandingsOpenInATurkishSpreadsheetAndHoldNoFormula(t *testing.T) {
	s := newSite(t)
	c := organise([]user{s.signUp("Şükrü"), s.signUp("-1-2")}).start()
	c.game(0, 1).agreed()
	equal(t, "in Turkish", s.visitor().with("Accept-Language", "tr").get(c.path+"/standings.csv").body,
		"\ufeffSıra;Oyuncu;Sayı;Aralarında;Sonneborn-Berger\r\n1;Şükrü;0,5;0,5;0,25\r\n1;'-1-2;0,5;0,5;0,25\r\n")
	link := s.visitor().get(c.path).attribute("[href*='.csv']", "href")
	equal(t, "in English", strings.Split(s.visitor().get(link).body, "\r\n")[1], "1,Şükrü,0.5,0.5,0.25")
}

func TestWhatCannotBeATournamentIsRefusedAndTheFormKept(t *testing.T) {
	s := newSite(t)
	ayse := s.signUp("ayse")
	for fields, reason := range map[string]string{
		"name=+": "1 to 60", "name=" + strings.Repeat("ş", 61): "1 to 60", "format=arena": "round-robin, knockout or swiss",
		"format=swiss": "1 to 20 rounds", "format=swiss&rounds=21": "1 to 20 rounds", "at_once=-1": "at once", "rounds=x": "whole number",
		"rules=v1": "Tournament rules", "days=0": "live clock", "clock=600+5": "", "points=4": "3, 5 or 7",
		"starts=yarın": "not a date", "starts=2020-01-01": "must lie ahead", "starts=2999-01-01T10:00": "must lie ahead",
	} {
		page := ayse.send(http.MethodPost, "/tournaments", fields+"&name=Kupa&format=round-robin&days=3").is(http.StatusUnprocessableEntity)
		equal(t, fields+" gives "+page.text(".problem"), strings.Contains(page.text(".problem"), reason), true)
		equal(t, fields+" keeps the name", page.attribute("#name", "value") == "Kupa", !strings.HasPrefix(fields, "name"))
	}
	c := organise([]user{ayse}, "name", "<b>Kupa</b>\u202e")
	ayse.post(c.path + "/start").is(http.StatusConflict).says("at least two players")
	equal(t, "a name stays text", ayse.get(c.path).text("h1"), "<b>Kupa</b>")
	for range 19 {
		organise([]user{ayse})
	}
	ayse.post("/tournaments", "name", "Kupa", "format", "knockout", "days", "1").is(http.StatusUnprocessableEntity).says("at most 20")
}

func TestARoundRobinTakesTwentyFour(t *testing.T) {
	all := newSite(t).field(25)
	c := organise(all[:24])
	all[24].post(c.path + "/join").is(http.StatusUnprocessableEntity).says("at most 24")
	c.do(all[3], "leave").do(all[24], "join").start()
	equal(t, "games", len(c.open()), 276)
}

func TestATournamentStartsOnItsDateOrIsCancelledForWantOfPlayers(t *testing.T) {
	s := newSite(t)
	all := s.field(2)
	when := []string{"starts", s.now().Add(day).In(time.FixedZone("", 3*3600)).Format("2006-01-02T15:04"), "zone", "Europe/Istanbul"}
	full, lonely := organise(all, when...), organise(all[:1], when...)
	s.wait(day - 2*time.Minute)
	equal(t, "early", full.state().Status, "open")
	s.wait(2 * time.Minute)
	equal(t, "on time", fmt.Sprint(full.state().Status, lonely.state().Cancelled), "playingtrue")
	all[0].told("since under two players had joined")
}

func TestARoundRobinCanHaveAFewRoundsAtATime(t *testing.T) {
	c := organise(newSite(t).field(4), "twice", "on", "at_once", "2").start()
	equal(t, "at the start", len(c.state().Rounds), 2)
	c.game(0, 3).won()
	equal(t, "after one game", len(c.state().Rounds), 2)
	c.game(1, 2).won()
	equal(t, "after a round", len(c.state().Rounds), 3)
	c.players[2].told("A new round of")
}

func TestAKnockoutSeedsByRatingAndReplaysADraw(t *testing.T) {
	all := newSite(t).field(3)
	rated(all[2], all[0]).wonInFull()
	c := organise(all, "format", "knockout").start()
	equal(t, "first round", fmt.Sprint(c.state().Rounds[0][0].Players, c.state().Rounds[0][1].Players), "[pl2 ] [pl1 pl0]")
	all[2].get(c.path).says("You have a bye")
	c.game(0, 1).agreed()
	equal(t, "after a draw", fmt.Sprint(len(c.state().Rounds), len(c.open()[0].Games)), "1 2")
	c.game(0, 1).agreed()
	equal(t, "the final", c.open()[0].Players, [2]string{"pl2", "pl1"})
	all[0].get(c.path).says("You are out.").says("two draws")
	c.game(1, 2).won()
	equal(t, "table", c.table(), "1 pl1 2, 2 pl2 1, 3 pl0 0")
}

func TestAPairingThatIsAMatchEndsWithTheMatch(t *testing.T) {
	c := organise(newSite(t).field(2), "format", "knockout", "points", "3").start()
	c.game(1, 0).won()
	equal(t, "after a mars", fmt.Sprint(c.state().Status, len(c.open()[0].Games)), "playing2")
	equal(t, "the next game's event", c.players[0].get(c.game(1, 0).path).attribute("#event", "href"), c.path)
	c.game(1, 0).won()
	equal(t, "table", c.state().Status+": "+c.table(), "finished: 1 pl1 1, 2 pl0 0")
}

func TestLiveRoundsFollowABreakThatBeginsAgainAfterDowntime(t *testing.T) {
	s := newSite(t)
	c := organise(s.field(3), "days", "", "clock", "180+3").start()
	c.game(1, 2).won()
	c.players[0].get(c.path).says("Round 2 begins in 0:20")
	s.pass(time.Hour)
	s.restart(handlers.Config{NoRateLimit: true})
	s.tick(19 * time.Second)
	equal(t, "in the break", len(c.state().Rounds), 1)
	s.tick(time.Second)
	equal(t, "taken to the board", c.players[0].get(c.path).attribute("#live-game", "href"), c.game(0, 2).path)
}

// Pitfall 48.
func TestASwissWithAnOddFieldAndTooManyRoundsEndsWhenAllHaveMet(t *testing.T) {
	c := organise(newSite(t).field(3), "format", "swiss", "rounds", "9").start()
	for open := c.open(); len(open) > 0; open = c.open() {
		gameOf(c.named(slices.Min(open[0].Players[:])), c.named(slices.Max(open[0].Players[:])), open[0].Games[0]).won()
	}
	equal(t, "table", c.state().Status+": "+c.table(), "finished: 1 pl0 3, 2 pl1 2, 3 pl2 1")
	c.players[0].get(c.path).says("It ended after round 3").says("Buchholz")
}

func TestTheTournamentsPageIsToldOfAResultAndKeepsItsForms(t *testing.T) {
	c := organise(newSite(t).field(3)).start()
	page := c.players[0].get(c.path)
	again := c.path + "?seen=" + page.attribute("#seen", "value")
	c.players[0].htmx().get(again).is(http.StatusNoContent)
	stream := c.players[0].open(http.MethodGet, page.attribute("body", "data-events"), "")
	defer stream.Body.Close()
	c.game(1, 2).won()
	lines := bufio.NewScanner(stream.Body)
	for range 3 {
		lines.Scan()
	}
	equal(t, "the stream", lines.Text(), "data: changed")
	news := c.players[0].htmx().get(again).omits("<form")
	equal(t, "the leader", news.text("tbody tr:first-child th span"), "pl1")
}

func TestARankTakesThreeOpponentsAndTheChartStepsAtEachGame(t *testing.T) {
	all := newSite(t).field(4)
	for _, other := range []int{1, 1, 2, 3} {
		equal(t, "too few opponents", all[0].get("/leaderboard").text(".due .rank") == "1", false)
		seat(all[0], all[other], "days", "3", "rated", "on").wonInFull()
	}
	page := all[0].get("/leaderboard")
	equal(t, "ranks, and the mark of an unsettled rating", fmt.Sprint(page.text(".rank"), strings.HasSuffix(page.text(".due .rating"), "?")), "1–––true")
	line := all[0].get("/users/pl0").attribute("#chart .line", "d")
	equal(t, "steps", regexp.MustCompile(`[ V]\d+`).ReplaceAllString(line, ""), "M0H80H160H240H320H400")
}
