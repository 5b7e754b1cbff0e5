package handlers_test

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"

	"zarsiztavla/engine/record"
)

func matchTo(points string) []string { return []string{"rules", "v2", "points", points} }

func (s *site) match(points string, terms ...string) table {
	s.t.Helper()
	return seat(s.signUp("ayse"), s.signUp("baris"), append(matchTo(points), terms...)...)
}

// latest is the game that the table's match has come to.
func (g table) latest() table {
	games := g.state().Match.Games
	g.id = games[len(games)-1]
	g.path = "/games/" + g.id
	return g
}

// score is the match's, with ayse's points first, and its winner.
func (g table) score() string {
	state := g.state()
	ayse := slices.Index(state.Players, "ayse")
	return strings.TrimSpace(fmt.Sprint(state.Match.Score[ayse], "-", state.Match.Score[1-ayse], " ", state.Match.Winner))
}

func TestAMatchIsOneResultOneEntryAndOneFile(t *testing.T) {
	first := newSite(t).match("3", "rated", "on", "days", "3").pick(5, 3).play(endingBy("borne-off", "1-0", true)...)
	ayse, baris := first.ayse, first.baris
	equal(t, "after a mars", first.score(), "2-0")
	page := ayse.get(first.path).says("You won this game").says("baris had no checker off: a mars. That is 2 points.").says("Match to 3 · Score 2–0").omits("Rating change").omits("rematch")
	equal(t, "its moment", page.find(".reveal.mars").Length(), 1)
	ayse.post(first.path + "/rematch").is(http.StatusConflict)

	second := first.latest()
	equal(t, "the way on", page.attribute("#go-on", "href"), second.path)
	equal(t, "waiting", fmt.Sprint(baris.me().Waiting), fmt.Sprint([]string{second.id}))
	baris.get("/matches/" + first.state().Match.ID).leadsTo(second.path)
	equal(t, "on the board", baris.get(second.path).says("Game 1: You lost. ayse bore off").text(".points [aria-hidden]"), "2/30/3")
	baris.get("/").says("Match to 3 · Score 0–2")
	baris.get("/notifications").says("Match to 3 · Score 0–2")
	baris.get("/history").says("Your finished games will be listed here")

	second.pick(5, 3).do(ayse, "offer-draw").do(baris, "accept-draw")
	equal(t, "after a draw", first.score(), "2-0")
	first.latest().pick(5, 3).play(endingBy("repetition", "0-1", false)...)
	equal(t, "after a plain loss", first.score(), "2-1")
	last := first.latest().pick(5, 3).play(endingBy("borne-off", "1-0", false)...)
	equal(t, "at the end", first.score(), "3-1 ayse")
	equal(t, "games", len(last.state().Match.Games), 4)

	ayse.get(last.path).says("You won the match").says("Rating change: +").says("Offer a rematch")
	ayse.get(first.path).says("See how the match ended")
	history := baris.get("/history").says("Match to 3 · Score 1–3").says("You lost")
	equal(t, "entries and their games", fmt.Sprint(history.find(".item").Length(), history.find(".item .series li").Length()), "1 4")
	ayse.get("/users/ayse").says("Rating over 1 game")

	var scores []string
	file := baris.get(history.attribute(".item [download]", "href")).body
	for game, err := range record.Read(strings.NewReader(file)) {
		scores = append(scores, fmt.Sprint(must(game, err).Points, game.Score))
	}
	equal(t, "the file", strings.Join(scores, ", "), "3 [0 0], 3 [2 0], 3 [2 0], 3 [2 1]")
	equal(t, "the history's file", strings.Count(baris.get("/history/records").body, `[Match "3"]`), 4)
	ayse.post("/imports", "record", file).follow().says("Match to 3 · Played at 2–1")

	ayse.post(last.path + "/rematch").leadsTo(last.path)
	last.path = baris.post(last.path + "/rematch").location()
	equal(t, "the rematch", fmt.Sprint(last.state().Match.Points, " ", last.score()), "3 0-0")
}

func TestResigningSaysWhatItCostsAndCostsThat(t *testing.T) {
	g := newSite(t).match("5", "rated", "on").pick(5, 3).play("53: 8/3 6/3", "15: 24/23 13/8")
	cost := func() string { return g.ayse.get(g.path).text("#cost") }
	equal(t, "with none off", cost(), "You have no checker off, so this gives up a mars: 2 points. The score would be 0–2.")
	equal(t, "mars", g.do(g.ayse, "resign").state().Mars, true)

	turns := endingBy("borne-off", "1-0", false)
	g = g.latest().pick(5, 3).play(turns[:len(turns)-1]...)
	equal(t, "with some off", cost(), "This gives your opponent 1 point. The score would be 0–3.")
	g = g.do(g.ayse, "resign").latest()
	equal(t, "in the pick", cost(), "You have no checker off, so this gives up a mars: 2 points. That loses the match. The loss is rated.")
	g.ayse.post(g.path + "/abort").is(http.StatusConflict)
	equal(t, "score", g.do(g.ayse, "resign").score(), "0-5 baris")
}

func TestResigningTheMatchOrRunningOutOfTimeLosesAllOfIt(t *testing.T) {
	for how, lose := range map[string]func(table){
		"You resigned the match": func(g table) { g.do(g.ayse, "resign-match") },
		"You ran out of time":    func(g table) { g.baris.post(g.path+"/pick", "number", "1"); g.ayse.site.wait(4 * day) },
	} {
		t.Run(how, func(t *testing.T) {
			g := newSite(t).match("7", "days", "3").pick(5, 3)
			g = g.do(g.baris, "resign").latest()
			lose(g)
			equal(t, "winner", g.state().Match.Winner, "baris")
			equal(t, "games", len(g.state().Match.Games), 2)
			g.ayse.get(g.path).says("You lost the match").says(how)
			g.ayse.get("/history").says(how)
		})
	}
}

func TestThePlayersTakeTurnsAtStartingAfterTwoTies(t *testing.T) {
	g := newSite(t).match("7")
	for _, starter := range []string{"baris", "ayse", "baris"} {
		equal(t, "starter", g.pick(4, 4).pick(2, 2).state().ToMove, starter)
		g = g.do(g.baris, "resign").latest()
	}
}

func TestASingleGameSaysMarsButAClassicOneHasNone(t *testing.T) {
	s, turns := newSite(t), endingBy("borne-off", "1-0", true)
	g := s.tournament().play(turns...)
	equal(t, "match", g.state().Match, nil)
	g.baris.get(g.path).says("You had no checker off: a mars.")
	classic := seat(g.ayse, g.baris).pick(5, 3).play(turns...)
	equal(t, "mars", classic.state().Mars, false)
	g.baris.get(classic.path).omits("mars")
}

func TestAMatchAgainstTheComputerGoesOnByItself(t *testing.T) {
	s := newSite(t)
	guest := s.visitor()
	g := table{ayse: guest, path: guest.post("/challenges", append(matchTo("3"), "bot", "2")...).location()}
	for g.state().Match.Winner == "" {
		g = g.latest()
		equal(t, "locked from the start", fmt.Sprint(g.state().Locked), "[computer-2]")
		for number := 6; g.state().Status == "picking"; number-- {
			guest.post(g.path+"/pick", "number", strconv.Itoa(number)).leadsTo(g.path)
		}
		g.do(guest, "resign")
	}
	page := guest.get(g.path).says("You lost the match").says("Score 0–4")
	equal(t, "again", page.attribute(".result [name=points]", "value"), "3")
}

func TestAMatchOnOneDeviceLivesInItsAddress(t *testing.T) {
	visitor := newSite(t).visitor()
	path := visitor.post("/local/-/pick", append(matchTo("3"), "number", "5")...).attribute("#address", "value")
	for _, want := range []string{"Light won this game", "Light won the match"} {
		path = visitor.post(path+"/pick", "locked", "5", "number", "3").location()
		for ply, turn := range endingBy("borne-off", "1-0", true) {
			path = visitor.post(path+"/turn", "ply", strconv.Itoa(ply), "turn", turn).location()
		}
		visitor.get(path + "/record").says(`[Match "3"]`)
		path = visitor.get(path).says(want).find("#go-on").AttrOr("href", "")
	}
	equal(t, "a game after the last", path, "")
	for _, code := range []string{"v3", "v1-5", "v2-4", "v2-3-3-0-2", "v2-1-0-0-1", "v2-5-1", "v2-5-1-1-1-1"} {
		visitor.get("/local/-." + code).is(http.StatusNotFound)
	}
}

func TestTheExportHasEveryGameOfAMatchInPlay(t *testing.T) {
	g := newSite(t).match("5").pick(5, 3)
	export := g.do(g.baris, "resign").ayse.get("/settings/data").body
	for _, id := range g.state().Match.Games {
		equal(t, "times exported", strings.Count(export, `"id":"`+id+`","status"`), 1)
	}
}

func TestTheReviewAndTheAnalysisOfAMatchKnowWhatAMarsIsWorth(t *testing.T) {
	s := newSite(t)
	ayse, missed := s.signUp("ayse"), `[Position "+L4PAAAUAAAAAA:43"] 1. 13: 4/3 3/off`
	single := ayse.post("/imports", "record", `[Rules "v2"] `+missed).location()
	inMatch := ayse.post("/imports", "record", `[Rules "v2"] [Match "5"] `+missed).location()
	ayse.get(single)
	ayse.get(inMatch)
	s.review()
	ayse.get(strings.TrimSuffix(single, "0") + "1").omits("mars")
	page := ayse.get(strings.TrimSuffix(inMatch, "0") + "1").says("A sure mars was missed")
	equal(t, "the best option", ayse.get(page.attribute("#analyse", "href")).text("#options li:first-child span"), "Sure mars")
}

func TestIfNeitherPicksInALaterGameWhoeverIsBehindLosesTheMatch(t *testing.T) {
	s := newSite(t)
	ayse, baris := s.signUp("ayse"), s.signUp("baris")
	begin := func() table { return seat(ayse, baris, append(matchTo("5"), "days", "1", "rated", "on")...).pick(5, 3) }
	ahead, behind, level := begin().do(baris, "resign"), begin().do(ayse, "resign"), begin().do(ayse, "offer-draw").do(baris, "accept-draw")
	s.wait(2 * day)
	equal(t, "winners", ahead.state().Match.Winner+" "+behind.state().Match.Winner, "ayse baris")
	equal(t, "at a level score", level.latest().state().Reason, "aborted")
	ayse.get(level.latest().path).omits("Rating change")
}

func TestResigningAMatchInItsFirstPickCallsItOff(t *testing.T) {
	g := newSite(t).match("5")
	g.do(g.ayse, "resign-match").baris.get(g.path).says("called off").omits("resigned")
}

func TestTheChatGoesOnFromGameToGameAndIsReadInAny(t *testing.T) {
	g := newSite(t).match("5").pick(5, 3)
	g.baris.post(g.path+"/chat", "text", "Kolay gelsin")
	g.ayse.get(g.do(g.baris, "resign").latest().path).says("Kolay gelsin")
	g.ayse.get("/notifications").omits("wrote to you")
}

func TestAMatchsNextGameDoesNotBarTheAnalysisOfTheLast(t *testing.T) {
	g := newSite(t).match("5").pick(5, 3).play(endingBy("borne-off", "1-0", false)...)
	g.latest().pick(6, 3)
	g.ayse.get(g.ayse.get(g.path+"/replay/40").attribute("#analyse", "href")).is(http.StatusOK)
}
