package handlers_test

import (
	"errors"
	"image/png"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"zarsiztavla/db/account"
	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/puzzle"
	"zarsiztavla/handlers"
	"zarsiztavla/handlers/jobs"
)

// review does every review that is due.
func (s *site) review() {
	s.t.Helper()
	if err := (jobs.Reviewer{DB: s.db, Thread: s.thread}).Round(s.t.Context()); err != nil {
		s.t.Fatal(err)
	}
}

func (g table) legal() []engine.Turn {
	p, _ := engine.ParsePosition(g.state().Position)
	return p.AppendTurns(nil)
}

// rush plays so many poor turns.
func (g table) rush(turns int) table {
	g.ayse.site.t.Helper()
	for range turns {
		legal := g.legal()
		g.play(legal[len(legal)/2].String())
	}
	return g
}

// thrownRace is won only by 16: 6/off 1/off.
const thrownRace = `[Position "qAAAkCoAAAAAAA:26"] [First "<b>Ali</b>"] 56: 6/off 5/off`

func TestAGameIsReviewedOnceItEndsAndAcrossARestart(t *testing.T) {
	s := newSite(t)
	g := s.playing().rush(25)
	s.review()
	during := g.ayse.get(g.path + "/replay/25").is(http.StatusOK).omits("Expected score")
	equal(t, "engine's parts in play", during.find(".graph, #reviewing, #analyse, .advice").Length(), 0)

	replay := g.do(g.ayse, "resign").baris.get(g.path).attribute("#review", "href")
	waiting := s.visitor().get(replay).says("going over the game: 0/25")
	s.restart(handlers.Config{})
	s.review()
	done := s.visitor().htmx().get(replay + "?seen=" + waiting.attribute("#seen", "value")).says("accuracy").omits("going over")
	equal(t, "links in the graph", done.find(".graph a").Length(), 26)
	equal(t, "the last", done.attribute(".graph a:last-child", "href"), g.path+"/replay/25")
	if marks := done.find(".turns .sign").Length(); marks < 3 || marks != done.find(".graph .sign").Length() {
		t.Errorf("%d turns are marked", marks)
	}
	g.baris.with("Accept-Language", "tr").get(g.path + "/replay/25").says("baris kazandı").says("ayse pes etti").says("isabet")
	g.baris.get(g.path + "/replay/26").is(http.StatusNotFound)
}

func TestAStepReplacesOnlyTheBoardAndItsCard(t *testing.T) {
	g := newSite(t).picking()
	g.lost(g.ayse)
	seen := "?seen=" + g.baris.get(g.path+"/replay").attribute("#seen", "value")
	step := g.baris.htmx().get(g.path + "/replay/1" + seen).says("53: 8/3 6/3").says("Dark checkers (ayse)").omits("15: 24/23")
	equal(t, "swap", step.header.Get("HX-Reswap"), "none")
	g.baris.htmx().get(g.path + "/replay/0" + seen).is(http.StatusNoContent)
}

func TestAMarkedTurnIsSplitSolvedAndCanBeTriedAgain(t *testing.T) {
	s := newSite(t)
	u := s.visitor()
	base := strings.TrimSuffix(u.post("/imports", "record", thrownRace).follow().attribute("#first", "href"), "0")
	s.review()
	page := u.get(base + "1").says("Blunder").says("Better: 16: 6/off 1/off").says("Solved: a sure win").says("by the number: 100% By the move: 0%")
	equal(t, "the worst turn", u.get(base+"0").says("a draw as 50%").attribute(".worst", "href"), base+"1")
	equal(t, "arrows", page.find(".advice .arrow").Length(), 2)
	equal(t, "a name stays text", page.text(".tally:first-child h2"), "<b>Ali</b>")
	retry := page.attribute("#retry", "href")
	for turn, want := range map[string]string{
		"56: 6/off 5/off": "the turn that was played", "16: 6/off 4/3": "the right number", "26: 6/off 4/2": "another number", "61: 1/0 6/0": "that is the best turn",
	} {
		u.post(retry+"/turn", "turn", turn).follow().says(want)
	}
	u.post(retry+"/turn", "turn", "16: 4/3").is(http.StatusUnprocessableEntity).says("Both numbers")
	u.get(retry).omits("16: 6/off 1/off.")
	u.get(retry + "?show=answer").says("The best turn is 16: 6/off 1/off.")
}

func TestAFinishedGameHasAPreviewForVisitors(t *testing.T) {
	s := newSite(t)
	g := s.playing().play("53: 8/3 6/3")
	s.visitor().get(g.path + "/preview.png").is(http.StatusNotFound)
	g.do(g.baris, "resign")
	for _, page := range []string{g.path, g.path + "/replay/1"} {
		address := s.visitor().get(page).attribute(`[property="og:image"]`, "content")
		picture, err := png.Decode(strings.NewReader(s.visitor().get(strings.TrimPrefix(address, s.url)).body))
		if err != nil || picture.Bounds().Dx() < 1200 {
			t.Errorf("%s: %v", address, err)
		}
	}
}

func TestTheAnalysisBoardHasTheBestTurnForEachNumberAndPlaysBothSides(t *testing.T) {
	u := newSite(t).visitor()
	race := u.get("/analysis?position=+qAAAkCoAAAAAAA:26").follow()
	equal(t, "options", race.find("#options li").Length(), 5)
	equal(t, "the best", race.text("#options li:first-child"), "16: 6/off 1/off Sure win")
	u.get(race.attribute("#options a", "href")).says("Dark to move").says("Sure loss").omits("Sure win")

	start := u.get("/analysis").location()
	next := u.post(start+"/turn", "turn", "65: 24/13").follow()
	equal(t, "position", next.attribute("#position", "value"), "4HPwAyDgc/ABMA:56")
	equal(t, "back", next.attribute("#step-back", "href"), start)
	u.post(start+"/turn", "turn", "65: 24/19 13/7").is(http.StatusUnprocessableEntity).says("closed")
	u.get("/analysis?position=jLfgATDg8+ABKA:16").follow()
	for typed, cause := range map[string]string{
		"x": "14-character", "4HPwATDgc/ABMA:66": "cannot be the same", "//8AAAAAAAAAAA:65": "more than 15", "AQAAAAAAAAAAAA:12": "already over",
	} {
		equal(t, "kept", u.get("/analysis?position="+url.QueryEscape(typed)).is(http.StatusUnprocessableEntity).says(cause).attribute("#position", "value"), typed)
	}
}

func TestAHintAgainstTheComputerIsALegalTurn(t *testing.T) {
	s := newSite(t)
	g := s.visitor().against(1).handOver()
	g.ayse.get(g.path + "/hint").leadsTo(g.path)
	s.computer()
	turn := g.ayse.htmx().get(g.ayse.get(g.path).attribute("#hint", "href")).attribute("#play-hint", "value")
	g.turn(g.ayse, g.state().Ply, turn).leadsTo(g.path)
	s.signUp("can").get(g.path + "/hint").is(http.StatusForbidden)
}

func TestAVisitorSolvesThePuzzleOfTheDayAndGoesOnToAnother(t *testing.T) {
	s := newSite(t)
	u, p := s.visitor(), puzzle.Daily(s.now()).Puzzle()
	form := u.get("/puzzles").says("Puzzle of the day").says("engine-made").omits("The best turn is").attribute("#move form", "action")
	for _, turn := range p.Position.AppendTurns(nil)[:4] {
		equal(t, turn.String(), u.post(form, "turn", turn.String()).follow().find("#passed").Length() == 1, turn == p.Answer)
	}
	u.get(u.post(form, "turn", p.Answer.String()).follow().says("that is the best turn").attribute("#next", "href")).follow()
	s.wait(day)
	if u.get("/puzzles").attribute("#move form", "action") == form {
		t.Error("the next day has the same puzzle")
	}
	u.get("/puzzles/hard").follow().says("Hard, engine-made")
	u.get("/puzzles/0").is(http.StatusNotFound)
}

func TestAHintWithNoMoveSpeaksOfNoArrows(t *testing.T) {
	s := newSite(t)
	g := table{ayse: s.signUp("ayse")}
	g.path = "/games/" + string(s.scripted(g.ayse, shutOut()[:len(shutOut())-1]))
	g.ayse.get(g.path + "/hint").says("Nothing moves").omits("arrows")
}

// scripted is a game with the computer in which a player starts against a 3, and both play those turns.
func (s *site) scripted(u user, turns []string) game.ID {
	ctx := s.t.Context()
	players := []account.ID{must(s.db.Players.Profile(ctx, account.Key(u.name), 0)).ID, must(s.db.Players.Profile(ctx, "computer-1", 0)).ID}
	id, _, err := s.db.Games.PlayComputer(ctx, players[0], 1, game.Terms{}.NewGame(game.Match{}).Prepared(3, 1))
	err = errors.Join(err, s.db.Act(ctx, id, players[0], game.Pick{Number: 5}))
	for ply, turn := range turns {
		err = errors.Join(err, s.db.Act(ctx, id, players[ply%2], game.Play{Turn: turn, Ply: ply}))
	}
	return must(id, err)
}
