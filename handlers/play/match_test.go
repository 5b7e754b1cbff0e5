package play_test

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"zarsiztavla/engine/record"
	"zarsiztavla/handlers/sitetest"
)

func TestAMatchIsOneResultOneEntryAndOneFile(t *testing.T) {
	first := sitetest.New(t).Match("3", "rated", "on", "days", "3").Pick(5, 3).Play(endingBy("borne-off", "1-0", true)...)
	ayse, baris := first.Ayse, first.Baris
	sitetest.Equal(t, "after a mars", first.Score(), "2-0")
	page := ayse.Get(first.Path).
		Says("You won this game").
		Says("baris had no checker off: a mars. That is 2 points.").
		Says("Match to 3 · Score 2–0").
		Omits("Rating change").
		Omits("rematch")
	sitetest.Equal(t, "its moment", page.Find(".reveal.mars").Length(), 1)
	ayse.Post(first.Path + "/rematch").Is(http.StatusConflict)

	second := first.Latest()
	sitetest.Equal(t, "the way on", page.Attribute("#go-on", "href"), second.Path)
	sitetest.Equal(t, "waiting", fmt.Sprint(baris.Me().Waiting), fmt.Sprint([]string{second.ID}))
	baris.Get("/matches/" + first.State().Match.ID).LeadsTo(second.Path)
	sitetest.Equal(
		t,
		"on the board",
		baris.Get(second.Path).Says("Game 1: You lost. ayse bore off").Text(".points [aria-hidden]"),
		"2/30/3",
	)
	baris.Get("/").Says("Match to 3 · Score 0–2")
	baris.Get("/notifications").Says("Match to 3 · Score 0–2")
	baris.Get("/history").Says("Your finished games will be listed here")

	second.Pick(5, 3).Do(ayse, "offer-draw").Do(baris, "accept-draw")
	sitetest.Equal(t, "after a draw", first.Score(), "2-0")
	first.Latest().Pick(5, 3).Play(endingBy("repetition", "0-1", false)...)
	sitetest.Equal(t, "after a plain loss", first.Score(), "2-1")
	last := first.Latest().Pick(5, 3).Play(endingBy("borne-off", "1-0", false)...)
	sitetest.Equal(t, "at the end", first.Score(), "3-1 ayse")
	sitetest.Equal(t, "games", len(last.State().Match.Games), 4)

	ayse.Get(last.Path).Says("You won the match").Says("Rating change: +").Says("Offer a rematch")
	ayse.Get(first.Path).Says("See how the match ended")
	history := baris.Get("/history").Says("Match to 3 · Score 1–3").Says("You lost")
	sitetest.Equal(
		t,
		"entries and their games",
		fmt.Sprint(history.Find(".past").Length(), history.Find(".past .match-games li").Length()),
		"1 4",
	)
	ayse.Get("/users/ayse").Says("Rating over 1 game")

	var scores []string
	file := baris.Get(history.Attribute(".item [download]", "href")).Body
	for game, err := range record.Read(strings.NewReader(file)) {
		scores = append(scores, fmt.Sprint(sitetest.Must(game, err).Points, game.Score))
	}
	sitetest.Equal(t, "the file", strings.Join(scores, ", "), "3 [0 0], 3 [2 0], 3 [2 0], 3 [2 1]")
	sitetest.Equal(t, "the history's file", strings.Count(baris.Get("/history/records").Body, `[Match "3"]`), 4)
	ayse.Post("/imports", "record", file).Follow().Says("Match to 3 · Played at 2–1")

	ayse.Post(last.Path + "/rematch").LeadsTo(last.Path)
	last.Path = baris.Post(last.Path + "/rematch").Location()
	sitetest.Equal(t, "the rematch", fmt.Sprint(last.State().Match.Points, " ", last.Score()), "3 0-0")
}

func TestResigningSaysWhatItCostsAndCostsThat(t *testing.T) {
	g := sitetest.New(t).Match("5", "rated", "on").Pick(5, 3).Play("53: 8/3 6/3", "15: 24/23 13/8")
	cost := func() string { return g.Ayse.Get(g.Path).Text("#cost") }
	sitetest.Equal(
		t,
		"with none off",
		cost(),
		"You have no checker off, so this gives up a mars: 2 points. The score would be 0–2.",
	)
	sitetest.Equal(t, "mars", g.Do(g.Ayse, "resign").State().Mars, true)

	turns := endingBy("borne-off", "1-0", false)
	g = g.Latest().Pick(5, 3).Play(turns[:len(turns)-1]...)
	sitetest.Equal(t, "with some off", cost(), "This gives your opponent 1 point. The score would be 0–3.")
	g = g.Do(g.Ayse, "resign").Latest()
	sitetest.Equal(
		t,
		"in the pick",
		cost(),
		"You have no checker off, so this gives up a mars: 2 points. That loses the match. The loss is rated.",
	)
	g.Ayse.Post(g.Path + "/abort").Is(http.StatusConflict)
	sitetest.Equal(t, "score", g.Do(g.Ayse, "resign").Score(), "0-5 baris")
}

func TestResigningTheMatchOrRunningOutOfTimeLosesAllOfIt(t *testing.T) {
	for how, lose := range map[string]func(sitetest.Game){
		"You resigned the match": func(g sitetest.Game) { g.Do(g.Ayse, "resign-match") },
		"You ran out of time": func(g sitetest.Game) {
			g.Baris.Post(g.Path+"/pick", "number", "1")
			g.Ayse.Site.Wait(4 * sitetest.Day)
		},
	} {
		t.Run(how, func(t *testing.T) {
			g := sitetest.New(t).Match("7", "days", "3").Pick(5, 3)
			g = g.Do(g.Baris, "resign").Latest()
			lose(g)
			sitetest.Equal(t, "winner", g.State().Match.Winner, "baris")
			sitetest.Equal(t, "games", len(g.State().Match.Games), 2)
			g.Ayse.Get(g.Path).Says("You lost the match").Says(how)
			g.Ayse.Get("/history").Says(how)
		})
	}
}

func TestThePlayersTakeTurnsAtStartingAfterTwoTies(t *testing.T) {
	g := sitetest.New(t).Match("7")
	for _, starter := range []string{"baris", "ayse", "baris"} {
		sitetest.Equal(t, "starter", g.Pick(4, 4).Pick(2, 2).State().ToMove, starter)
		g = g.Do(g.Baris, "resign").Latest()
	}
}

func TestASingleGameSaysMarsButAClassicOneHasNone(t *testing.T) {
	s, turns := sitetest.New(t), endingBy("borne-off", "1-0", true)
	g := tournamentRulesGame(s).Play(turns...)
	sitetest.Equal(t, "match", g.State().Match, nil)
	g.Baris.Get(g.Path).Says("You had no checker off: a mars.")
	classic := sitetest.Seat(g.Ayse, g.Baris).Pick(5, 3).Play(turns...)
	sitetest.Equal(t, "mars", classic.State().Mars, false)
	g.Baris.Get(classic.Path).Omits("mars")
}

func TestAMatchAgainstTheComputerGoesOnByItself(t *testing.T) {
	s := sitetest.New(t)
	guest := s.Visitor()
	g := sitetest.Game{
		Ayse: guest,
		Path: guest.Post("/challenges", append(sitetest.MatchTo("3"), "bot", "2")...).Location(),
	}
	for g.State().Match.Winner == "" {
		g = g.Latest()
		sitetest.Equal(t, "locked from the start", fmt.Sprint(g.State().Locked), "[computer-2]")
		for number := 6; g.State().Status == "picking"; number-- {
			guest.Post(g.Path+"/pick", "number", strconv.Itoa(number)).LeadsTo(g.Path)
		}
		g.Do(guest, "resign")
	}
	page := guest.Get(g.Path).Says("You lost the match").Says("Score 0–4")
	sitetest.Equal(t, "again", page.Attribute(".result [name=points]", "value"), "3")
}

func TestAMatchOnOneDeviceLivesInItsAddress(t *testing.T) {
	visitor := sitetest.New(t).Visitor()
	path := visitor.Post("/local/-/pick", append(sitetest.MatchTo("3"), "number", "5")...).Attribute("#address", "value")
	for _, want := range []string{"Light won this game", "Light won the match"} {
		path = visitor.Post(path+"/pick", "locked", "5", "number", "3").Location()
		for ply, turn := range endingBy("borne-off", "1-0", true) {
			path = visitor.Post(path+"/turn", "ply", strconv.Itoa(ply), "turn", turn).Location()
		}
		visitor.Get(path + "/record").Says(`[Match "3"]`)
		path = visitor.Get(path).Says(want).Find("#go-on").AttrOr("href", "")
	}
	sitetest.Equal(t, "a game after the last", path, "")
	for _, code := range []string{"v3", "v1-5", "v2-4", "v2-3-3-0-2", "v2-1-0-0-1", "v2-5-1", "v2-5-1-1-1-1"} {
		visitor.Get("/local/-." + code).Is(http.StatusNotFound)
	}
}

func TestTheExportHasEveryGameOfAMatchInPlay(t *testing.T) {
	g := sitetest.New(t).Match("5").Pick(5, 3)
	export := g.Do(g.Baris, "resign").Ayse.Get("/settings/data").Body
	for _, id := range g.State().Match.Games {
		sitetest.Equal(t, "times exported", strings.Count(export, `"id":"`+id+`","status"`), 1)
	}
}

func TestTheReviewAndTheAnalysisOfAMatchKnowWhatAMarsIsWorth(t *testing.T) {
	s := sitetest.New(t)
	ayse, missed := s.SignUp("ayse"), `[Position "+L4PAAAUAAAAAA:43"] 1. 13: 4/3 3/off`
	single := ayse.Post("/imports", "record", `[Rules "v2"] `+missed).Location()
	inMatch := ayse.Post("/imports", "record", `[Rules "v2"] [Match "5"] `+missed).Location()
	ayse.Get(single)
	ayse.Get(inMatch)
	s.Review()
	ayse.Get(strings.TrimSuffix(single, "0") + "1").Omits("mars")
	moment := ayse.Get(inMatch).Text("#moments")
	sitetest.Equal(t, moment, strings.Contains(moment, "A sure mars was missed") && !strings.Contains(moment, "%"), true)
	page := ayse.Get(strings.TrimSuffix(inMatch, "0") + "1").Says("A sure mars was missed")
	sitetest.Equal(
		t,
		"the best option",
		ayse.Get(page.Attribute("#analyse", "href")).Text("#options li:first-child span"),
		"Sure mars",
	)
}

func TestIfNeitherPicksInALaterGameWhoeverIsBehindLosesTheMatch(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
	begin := func() sitetest.Game {
		return sitetest.Seat(ayse, baris, append(sitetest.MatchTo("5"), "days", "1", "rated", "on")...).Pick(5, 3)
	}
	ahead, behind, level := begin().Do(baris, "resign"),
		begin().Do(ayse, "resign"),
		begin().Do(ayse, "offer-draw").
			Do(baris, "accept-draw")
	s.Wait(2 * sitetest.Day)
	sitetest.Equal(t, "winners", ahead.State().Match.Winner+" "+behind.State().Match.Winner, "ayse baris")
	sitetest.Equal(t, "at a level score", level.Latest().State().Reason, "aborted")
	ayse.Get(level.Latest().Path).Omits("Rating change")
}

func TestResigningAMatchInItsFirstPickCallsItOff(t *testing.T) {
	g := sitetest.New(t).Match("5")
	g.Do(g.Ayse, "resign-match").Baris.Get(g.Path).Says("called off").Omits("resigned")
}

func TestTheChatGoesOnFromGameToGameAndIsReadInAny(t *testing.T) {
	g := sitetest.New(t).Match("5").Pick(5, 3)
	g.Baris.Post(g.Path+"/chat", "text", "Kolay gelsin")
	g.Ayse.Get(g.Do(g.Baris, "resign").Latest().Path).Says("Kolay gelsin")
	g.Ayse.Get("/notifications").Omits("wrote to you")
}

func TestAMatchsNextGameDoesNotBarTheAnalysisOfTheLast(t *testing.T) {
	g := sitetest.New(t).Match("5").Pick(5, 3).Play(endingBy("borne-off", "1-0", false)...)
	g.Latest().Pick(6, 3)
	g.Ayse.Get(g.Ayse.Get(g.Path+"/replay/40").Attribute("#analyse", "href")).Is(http.StatusOK)
}
