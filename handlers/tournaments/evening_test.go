package tournaments_test

import (
	"fmt"
	"net/http"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"zarsiztavla/handlers"
	"zarsiztavla/handlers/sitetest"
)

// evening makes a rated live Swiss of three rounds, unless the fields say otherwise.
func evening(players []sitetest.User, fields ...string) sitetest.Tournament {
	return sitetest.Organise(players, append(fields, "format", "swiss", "rounds", "3", "days", "", "clock", "600+5")...)
}

// latestRound writes its pairings as in "pl0-pl1 pl2-".
func latestRound(c sitetest.Tournament) string {
	var pairs []string
	rounds := c.State().Rounds
	for _, p := range rounds[len(rounds)-1] {
		pairs = append(pairs, strings.Join(p.Players[:], "-"))
	}
	return strings.Join(pairs, " ")
}

// missed has a game's Baris let its pick run out.
func missed(g sitetest.Game) sitetest.Game {
	g.Ayse.Post(g.Path+"/pick", "number", "5")
	g.Ayse.Site.Tick(61 * time.Second)
	return g
}

// refusal is the status and the code with which a program's request is refused.
func refusal(by sitetest.User, path string, fields ...string) string {
	return by.With("Accept", "application/json").Post(path, fields...).Code()
}

func TestTheOrganiserSeesWhoHasCheckedInAndNobodyHasTo(t *testing.T) {
	s := sitetest.New(t)
	c := evening(s.Field(4))
	c.Players[1].Get(c.Path).Says("I am here")
	c.Do(c.Players[1], "check-in").Do(c.Players[1], "check-in").Do(c.Players[2].Token(), "check-in")
	page := c.Players[0].Get(c.Path).Says("2 have checked in")
	sitetest.Equal(t, "who is marked", page.Find(".entrant:has(.here) b").Text(), "pl1pl2")
	sitetest.Equal(t, "in the API", c.State().Standings[1].CheckedIn, true)
	sitetest.Equal(t, "someone else", refusal(s.SignUp("cem"), c.Path+"/check-in"), "403 not_joined")
	s.Wait(3*time.Hour + time.Minute)
	c.Players[1].Get(c.Path).Says("Nobody has checked in yet").Says("I am here")
	sitetest.Equal(t, "too few", refusal(c.Players[0], c.Path+"/start", "only_here", "on"), "409 too_few_here")
	sitetest.Equal(t, "an ordinary start", latestRound(c.Start()), "pl0-pl2 pl1-pl3")

	later := evening(c.Players, "starts", s.Now().Add(3*time.Hour).Format(time.RFC3339))
	c.Players[1].Get(later.Path).Says("Check-in opens two hours").Omits("I am here")
}

func TestAStartCanBeForThoseWhoAreThere(t *testing.T) {
	for format, want := range map[string]string{
		"swiss": "pl0-pl1 pl3-", "knockout": "pl0- pl1-pl3", "round-robin": "pl0-pl3 pl2-pl1",
	} {
		t.Run(format, func(t *testing.T) {
			c := evening(sitetest.New(t).Field(4), "format", format)
			c.Do(c.Players[1], "check-in").Do(c.Players[3], "check-in").Do(c.Players[0], "start", "only_here", "on")
			sitetest.Equal(t, "the round", fmt.Sprint(latestRound(c), " ", len(c.Open())), want+" 1")
			if format == "knockout" {
				c.Players[2].Told("has begun without you")
			} else {
				c.Players[2].Told("left out of")
			}
		})
	}
}

func TestANoShowIsLeftOutUntilTheyComeBack(t *testing.T) {
	for _, way := range []string{"check-in", "join"} {
		t.Run(way, func(t *testing.T) {
			s := sitetest.New(t)
			c := evening(s.Field(4)).Start()
			c.Game(0, 2).Won()
			missed(c.Game(1, 3))
			c.Players[3].Told("left out of “Kış Kupası”")
			s.Tick(20 * time.Second)
			sitetest.Equal(t, "the second round", latestRound(c), "pl1-pl0 pl2-")
			s.Visitor().Get(c.Path).Says("pl3 is away")
			s.Visitor().Get(c.Path + "/standings.csv").Says(";away")
			sitetest.Equal(t, "in the API", c.State().Standings[3].LeftOut, true)
			c.Players[3].Get(c.Path).Says("I am back")
			c.Do(c.Players[3], way).Game(0, 1).Won()
			c.Players[3].Get(c.Path).Omits("is away").Omits("I am back")
			c.Players[3].Get("/notifications").Omits("left out")
			s.Tick(20 * time.Second)
			sitetest.Equal(t, "the third round", latestRound(c), "pl0-pl3 pl1-pl2")
		})
	}
}

func TestABotNeedsNoCheckInAndIsNeverLeftOut(t *testing.T) {
	s := sitetest.New(t)
	all := s.Field(4)
	all[3].Bot()
	c := evening(all, "bots", "on")
	c.Do(all[1], "check-in").Do(all[2], "check-in").Do(all[0], "start", "only_here", "on")
	c.Game(0, 2).Won()
	missed(c.Game(1, 3))
	s.Tick(20 * time.Second)
	sitetest.Equal(t, "games of the second round", len(c.Open()), 2)
}

func TestSomeoneWhoCallsAGameOffIsNoNoShow(t *testing.T) {
	s := sitetest.New(t)
	c := evening(s.Field(4)).Start()
	c.Game(0, 2).Won()
	c.Game(1, 3).Do(c.Players[3], "abort")
	s.Tick(20 * time.Second)
	sitetest.Equal(t, "games of the second round", len(c.Open()), 2)
}

func TestALiveRoundRobinWaitsForNoNoShowButGivesThemEachBreak(t *testing.T) {
	s := sitetest.New(t)
	c := evening(s.Field(3), "format", "round-robin").Start()
	missed(c.Game(1, 2))
	s.Tick(20 * time.Second)
	second := c.State().Rounds[1]
	forfeited := second[slices.IndexFunc(second, func(p sitetest.Pairing) bool { return p.Forfeit })]
	sitetest.Equal(t, "the second round", fmt.Sprint(forfeited.Winner, forfeited.Games), "pl0[]")
	c.Players[0].Get(c.Path).Says("Round 3 begins in 0:20")
	c.Do(c.Players[0], "replay", "round", "2", "player", "pl2")
	s.Tick(30 * time.Second)
	sitetest.Equal(t, "rounds while it is played", len(c.State().Rounds), 2)
	sitetest.Equal(t, "a busy player", refusal(c.Players[0], c.Path+"/replay", "game", c.Game(1, 2).ID), "409 player_busy")
	c.Game(2, 0).Won()
	c.Players[2].Get(c.Path).Says("Round 3 begins in 0:20").Omits("is away")
}

func TestALatecomerJoinsASwissUntilHalfItsRoundsHaveBegun(t *testing.T) {
	s := sitetest.New(t)
	all := s.Field(6)
	closed := sitetest.Organise(all[:2], "format", "swiss", "rounds", "4").Start()
	sitetest.Equal(t, "without late=on", refusal(all[4], closed.Path+"/join"), "409 tournament_begun")
	c := sitetest.Organise(all[:4], "format", "swiss", "rounds", "4", "late", "on").Start()
	c.Players = all
	all[4].Get(c.Path).Says("you can still join")
	c.Do(all[4], "join").Do(all[4], "join").Do(all[3], "leave")
	sitetest.Equal(t, "a leaver", refusal(all[3], c.Path+"/join"), "409 tournament_begun")
	all[4].Get(c.Path).Says("pl4 joined after the start").Says("waiting for the next round").Says("Swiss, 4 rounds")
	all[4].Get(c.Path + "/standings.csv").Says("pl4;0;0;0;joined late")
	c.Game(0, 2).Won()
	sitetest.Equal(t, "the second round", latestRound(c), "pl1-pl0 pl4-pl2")
	sitetest.Equal(t, "after half", refusal(all[5], c.Path+"/join"), "409 tournament_begun")
	all[5].Get(c.Path).Omits("Join the tournament")
	s.CheckTotals()
}

func TestASwissSaysWhyItHasFewerRoundsThanWereAskedFor(t *testing.T) {
	all := sitetest.New(t).Field(5)
	c := sitetest.Organise(all[:3], "format", "swiss", "rounds", "5", "late", "on").Start()
	all[0].Get(c.Path).Says("3 rounds instead of 5").Says("More players can bring more rounds")
	c.Do(all[3], "join").Do(all[4], "join")
	all[0].Get(c.Path).Says("Swiss, 5 rounds").Omits("instead of 5")
	closed := sitetest.Organise(all[:2], "format", "swiss", "rounds", "5").Start()
	all[0].Get(closed.Path).Says("1 round instead of 5").Omits("More players")
}

func TestAPauseLetsGamesGoOnAndHoldsTheNextRound(t *testing.T) {
	s := sitetest.New(t)
	c := evening(s.Field(4), "break", "300")
	sitetest.Equal(t, "before the start", refusal(c.Players[0], c.Path+"/pause"), "409 tournament_not_begun")
	c.Start().Do(c.Players[0], "pause").Do(c.Players[0], "pause")
	c.Players[1].Told("is paused")
	c.Game(0, 2).Won()
	c.Game(1, 3).Won()
	s.Wait(time.Hour)
	s.Restart(handlers.Config{NoRateLimit: true})
	s.Tick(time.Minute)
	sitetest.Equal(t, "paused", fmt.Sprint(c.State().Paused, len(c.State().Rounds)), "true 1")
	c.Players[1].Get(c.Path).Says("Paused.").Says("Round 1 of 3 is over").Omits("End the pause")
	s.Visitor().Get(c.Path + "/tv").Says("Round 1 of 3 is over")
	c.Do(c.Players[0], "resume").Do(c.Players[0], "resume")
	c.Players[1].Get("/notifications").Says("The pause is over").Omits("is paused")
	c.Players[1].Get(c.Path).Says("Round 2 begins in 0:20")
	s.Tick(20 * time.Second)
	c.Game(0, 1).Won()
	c.Game(2, 3).Won()
	c.Players[1].Get(c.Path).Says("Round 3 begins in 5:00").Says("Break: 5 minutes")
	c.Do(c.Players[0], "break", "break", "60")
	c.Players[2].Told("The break between the rounds")
	c.Players[1].Get(c.Path).Says("Round 3 begins in 1:00")
	sitetest.Equal(t, "too short", refusal(c.Players[0], c.Path+"/break", "break", "1"), "422 tournament_break")
	c.Do(c.Players[0], "pause")
	s.Tick(2 * time.Minute)
	sitetest.Equal(t, "rounds after a pause in the break", len(c.State().Rounds), 2)
}

// Pitfall 54.
func TestAPauseEndsWhenNobodyIsLeftToEndIt(t *testing.T) {
	for name, lose := range departures() {
		t.Run(name, func(t *testing.T) {
			all := sitetest.New(t).Field(4)
			c := sitetest.Organise(all, "format", "knockout").Start().Do(all[0], "pause")
			c.Game(1, 2).Won()
			lose(all[0])
			c.Players = all[1:]
			sitetest.Equal(t, "the final", fmt.Sprint(c.State().Paused, " ", latestRound(c)), "false pl1-pl3")
		})
	}
}

// Pitfalls 47 and 54.
func TestARoundThatAPauseHeldIsPairedWithoutTheOrganiserWhoHasGone(t *testing.T) {
	for name, lose := range departures() {
		t.Run(name, func(t *testing.T) {
			all := sitetest.New(t).Field(5)
			c := sitetest.Organise(all, "format", "swiss", "rounds", "2").Start().Do(all[0], "pause")
			c.Game(0, 2).Won()
			c.Game(1, 3).Won()
			lose(all[0])
			c.Players = all[1:]
			sitetest.Equal(t, "games in "+latestRound(c), len(c.Open()), 2)
		})
	}
}

func TestAForfeitIsPlayedAgainAndOnlyThatGameIsRated(t *testing.T) {
	s := sitetest.New(t)
	c := evening(s.Field(4)).Start()
	organiser, played := c.Players[0], c.Game(0, 2).Won()
	forfeited := missed(c.Game(1, 3))
	sitetest.Equal(t, "a game that was played", refusal(organiser, c.Path+"/replay", "game", played.ID), "409 not_forfeit")
	sitetest.Equal(t, "nothing", refusal(organiser, c.Path+"/replay"), "422 replay_which")
	sitetest.Equal(t, "a player", refusal(c.Players[3], c.Path+"/replay", "game", forfeited.ID), "403 not_organiser")
	organiser.Get(c.Path).Says("Play a forfeit again")
	c.Players[1].Get(c.Path).Omits("Play a forfeit again")

	c.Do(organiser, "replay", "game", forfeited.ID).Do(organiser, "replay", "game", forfeited.ID)
	c.Players[2].Told("is being played again")
	s.Tick(30 * time.Second)
	open := c.Open()[0]
	sitetest.Equal(t, "the pairing", fmt.Sprint(len(c.State().Rounds), len(open.Games), open.Replayed, open.Forfeit),
		"1 2 true false")
	sitetest.Equal(t, "the table meanwhile", c.Table(), "1 pl0 1, 2 pl2 0, 3 pl1 0, 3 pl3 0")
	again := c.Game(3, 1).WonInFull()
	again.Ayse.Get(again.Path).Says("Rating change: +")
	again.Baris.Get(forfeited.Path).Says("The ratings stay as they were")
	s.Visitor().Get(c.Path).Says("In round 1, the organiser had a forfeit played again").Says("Round 2 begins in 0:20")
	s.Tick(20 * time.Second)
	sitetest.Equal(t, "the second round", latestRound(c), "pl3-pl0 pl2-pl1")
}

func TestAForfeitStandsOnceALaterRoundDependsOnItOrItsPlayerHasGone(t *testing.T) {
	all := sitetest.New(t).Field(4)
	for _, format := range []string{"swiss", "knockout"} {
		c := sitetest.Organise(all, "format", format, "rounds", "2").Start()
		first := c.Open()
		for _, p := range first {
			c.Named(p.Players[1]).Post("/games/" + p.Games[0] + "/abort").Follow()
		}
		sitetest.Equal(t, format, refusal(all[0], c.Path+"/replay", "game", first[0].Games[0]), "409 later_round")
		all[0].Get(c.Path).Omits("Play a forfeit again")
	}
	c := sitetest.Organise(all).Start()
	c.Do(all[0], "replay", "game", c.Game(1, 2).Do(all[2], "abort").ID).Do(all[3], "leave")
	sitetest.Equal(t, "a leaver's", refusal(all[0], c.Path+"/replay", "game", c.Game(0, 3).ID), "409 player_gone")
}

// Pitfall 57.
func TestAForfeitedFinalCanBePlayedAgainForADay(t *testing.T) {
	s := sitetest.New(t)
	all := s.Field(3)
	home := sitetest.Found(all[0], all[1:]...)
	forfeitedFinal := func() (sitetest.Tournament, string) {
		c := sitetest.Organise(all, "format", "knockout", "club", path.Base(home)).Start()
		c.Game(1, 2).Won()
		return c, c.Game(0, 1).Do(all[1], "abort").ID
	}
	c, final := forfeitedFinal()
	all[0].Told("You won “")
	c.Do(all[0], "replay", "game", final)
	sitetest.Equal(t, "reopened", fmt.Sprint(c.State().Status, c.State().Winners), "playing[]")
	all[0].Get("/notifications").Omits("You won “")
	sitetest.Equal(t, "trophies", all[1].Get("/users/pl0").Find("#won").Length(), 0)
	s.CheckTotals()
	c.Game(1, 0).Won()
	sitetest.Equal(t, "the end", fmt.Sprint(c.State().Winners, c.Table()), "[pl1]1 pl1 2, 2 pl0 1, 3 pl2 0")
	s.CheckTotals()

	c, final = forfeitedFinal()
	s.Wait(sitetest.Day)
	sitetest.Equal(t, "after a day", refusal(all[0], c.Path+"/replay", "game", final), "409 tournament_over")
	all[0].Get(c.Path).Omits("Play a forfeit again")
	c, final = forfeitedFinal()
	all[2].Post(home + "/leave")
	sitetest.Equal(t, "without a member", refusal(all[0], c.Path+"/replay", "game", final), "409 player_gone")
}

// Pitfalls 45 and 56.
func TestATelevisionShowsTheTableTheLeadingBoardsAndTheCode(t *testing.T) {
	s := sitetest.New(t)
	all := s.Field(10)
	c := evening(all, "late", "on", "club", path.Base(sitetest.Found(all[0], all[1:]...)))
	link, television := all[0].Get(c.Path).Attribute("#tv", "href"), s.Visitor()
	television.Get(c.Path + "/tv").Is(http.StatusForbidden)
	television.Get(c.Path + "/tv?key=wrong").Is(http.StatusForbidden)
	all[1].Get(c.Path + "/tv").Omits(keyOf(link))
	page := television.Get(link).Says("10 players")
	sitetest.Equal(t, "codes", page.Find("#join-code .qr").Length(), 1)

	g := c.Start().Game(0, 5)
	g.Ayse.Post(g.Path+"/pick", "number", "5")
	s.Pass(time.Second)
	page = television.Get(link).Says("Round 1 of 3")
	sitetest.Equal(t, "boards and rows", fmt.Sprint(page.Find(".board").Length(), page.Find("tbody tr").Length()), "2 10")
	shown := func(r sitetest.Reply) string { return sitetest.Must(r.Find(".boards").Html()) }
	sitetest.Equal(t, "a player who is signed in there sees no secret", shown(g.Ayse.Get(link)), shown(page))
	again := link + "&seen=" + page.Attribute("#seen", "value")
	television.HTMX().Get(again).Is(http.StatusNoContent)
	g.Baris.Post(g.Path+"/pick", "number", "3")
	s.Pass(time.Second)
	television.HTMX().Get(again).Is(http.StatusOK)
	for _, p := range c.Open() {
		c.Named(p.Players[1]).Post("/games/" + p.Games[0] + "/abort")
	}
	television.Get(link).Says("Round 2 begins in 0:20")
}

func TestAFinishedLiveTournamentCanBeReopenedForOnlyHalfAnHour(t *testing.T) {
	s := sitetest.New(t)
	all := s.Field(2)
	c := sitetest.Organise(all, "format", "knockout", "days", "", "clock", "600+5").Start()
	final := c.Game(0, 1).Do(all[1], "abort").ID
	s.Wait(29 * time.Minute)
	all[0].Get(c.Path).Says("Play a forfeit again")
	s.Wait(2 * time.Minute)
	sitetest.Equal(t, "afterwards", refusal(all[0], c.Path+"/replay", "game", final), "409 tournament_over")
}

func TestAFirstRoundThatWaitsForAPlayerShowsNoRatingThatCouldGoStale(t *testing.T) {
	s := sitetest.New(t)
	all := s.Field(3)
	c := evening(all)
	sitetest.Equal(t, "ratings at first", all[0].Get(c.Path).Find(".entrant .rating").Length(), 3)
	sitetest.Seat(all[1], s.SignUp("can"), "clock", "600+5")
	page := all[0].Get(c.Start().Path)
	sitetest.Equal(t, "players", page.Find(".entrant").Length(), 3)
	sitetest.Equal(t, "ratings after the seeding", page.Find(".entrant .rating").Length(), 0)
}
