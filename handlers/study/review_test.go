package study_test

import (
	"errors"
	"image/png"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"zarsiztavla/db/account"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/puzzle"
	"zarsiztavla/handlers"
	"zarsiztavla/handlers/sitetest"
)

func TestAGameIsReviewedOnceItEndsAndAcrossARestart(t *testing.T) {
	s := sitetest.New(t)
	g := s.Playing().Rush(25)
	s.Review()
	during := g.Ayse.Get(g.Path + "/replay/25").Is(http.StatusOK).Omits("Winning chances")
	sitetest.Equal(t, "engine's parts in play", during.Find(".graph, #reviewing, #analyse, .advice").Length(), 0)

	replay := g.Do(g.Ayse, "resign").Baris.Get(g.Path).Attribute("#review", "href")
	waiting := s.Visitor().Get(replay).Says("going over the game: 0/25")
	s.Restart(handlers.Config{})
	s.Review()
	done := s.Visitor().
		HTMX().
		Get(replay + "?seen=" + waiting.Attribute("#seen", "value")).
		Says("accuracy").
		Omits("going over")
	sitetest.Equal(t, "links in the graph", done.Find(".graph a").Length(), 26)
	sitetest.Equal(t, "the last", done.Attribute(".graph a:last-child", "href"), g.Path+"/replay/25")
	if marks := done.Find(".turns .sign").Length(); marks < 3 || marks != done.Find(".graph .sign").Length() {
		t.Errorf("%d turns are marked", marks)
	}
	g.Baris.With("Accept-Language", "tr").
		Get(g.Path + "/replay/25").
		Says("baris kazandı").
		Says("ayse pes etti").
		Says("isabet")
	g.Baris.Get(g.Path + "/replay/26").Is(http.StatusNotFound)
}

func TestAStepReplacesOnlyTheBoardAndItsCard(t *testing.T) {
	g := sitetest.New(t).Picking()
	g.Lost(g.Ayse)
	seen := "?seen=" + g.Baris.Get(g.Path+"/replay").Attribute("#seen", "value")
	step := g.Baris.HTMX().
		Get(g.Path + "/replay/1" + seen).
		Says("53: 8/3 6/3").
		Says("Dark checkers (ayse)").
		Omits("15: 24/23")
	sitetest.Equal(t, "swap", step.Header.Get("HX-Reswap"), "none")
	g.Baris.HTMX().Get(g.Path + "/replay/0" + seen).Is(http.StatusNoContent)
}

func TestAMarkedTurnIsSplitSolvedAndCanBeTriedAgain(t *testing.T) {
	s := sitetest.New(t)
	u := s.Visitor()
	base := strings.TrimSuffix(u.Post("/imports", "record", sitetest.ThrownRace).Follow().Attribute("#first", "href"), "0")
	s.Review()
	page := u.Get(base + "1").
		Says("Blunder").
		Says("Better: 16: 6/off 1/off").
		Says("A sure win became a loss").
		Says("The number was wrong")
	sitetest.Equal(t, "the worst turn",
		u.Get(base+"0").Says("a draw counts as half").Attribute(".worst", "href"), base+"1")
	sitetest.Equal(t, "arrows", page.Find(".advice .arrow").Length(), 2)
	sitetest.Equal(t, "a name stays text", page.Text(".tally:first-child .what b"), "<b>Ali</b>")
	retry := page.Attribute("#retry", "href")
	for turn, want := range map[string]string{
		"56: 6/off 5/off": "the turn that was played", "16: 6/off 4/3": "the right number",
		"26: 6/off 4/2": "another number", "61: 1/0 6/0": "that is the best turn",
	} {
		u.Post(retry+"/turn", "turn", turn).Follow().Says(want)
	}
	u.Post(retry+"/turn", "turn", "16: 4/3").Is(http.StatusUnprocessableEntity).Says("Both numbers")
	u.Get(retry).Omits("16: 6/off 1/off.")
	u.Get(retry + "?show=answer").Says("The best turn is 16: 6/off 1/off.")
}

func TestAFinishedGameHasAPreviewForVisitors(t *testing.T) {
	s := sitetest.New(t)
	g := s.Playing().Play("53: 8/3 6/3")
	s.Visitor().Get(g.Path + "/preview.png").Is(http.StatusNotFound)
	g.Do(g.Baris, "resign")
	for _, page := range []string{g.Path, g.Path + "/replay/1"} {
		address := s.Visitor().Get(page).Attribute(`[property="og:image"]`, "content")
		picture, err := png.Decode(strings.NewReader(s.Visitor().Get(strings.TrimPrefix(address, s.URL)).Body))
		if err != nil || picture.Bounds().Dx() < 1200 {
			t.Errorf("%s: %v", address, err)
		}
	}
}

func TestTheAnalysisBoardHasTheBestTurnForEachNumberAndPlaysBothSides(t *testing.T) {
	u := sitetest.New(t).Visitor()
	race := u.Get("/analysis?position=+qAAAkCoAAAAAAA:26").Follow()
	sitetest.Equal(t, "options", race.Find("#options li").Length(), 5)
	sitetest.Equal(t, "the best", race.Text("#options li:first-child"), "16: 6/off 1/off Sure win")
	u.Get(race.Attribute("#options a", "href")).Says("Dark to move").Says("Sure loss").Omits("Sure win")

	start := u.Get("/analysis").Location()
	next := u.Post(start+"/turn", "turn", "65: 24/13").Follow()
	sitetest.Equal(t, "position", next.Attribute("#position", "value"), "4HPwAyDgc/ABMA:56")
	sitetest.Equal(t, "back", next.Attribute("#step-back", "href"), start)
	u.Post(start+"/turn", "turn", "65: 24/19 13/7").Is(http.StatusUnprocessableEntity).Says("closed")
	u.Get("/analysis?position=jLfgATDg8+ABKA:16").Follow()
	for typed, cause := range map[string]string{
		"x": "14-character", "4HPwATDgc/ABMA:66": "cannot be the same", "//8AAAAAAAAAAA:65": "more than 15",
		"AQAAAAAAAAAAAA:12": "already over",
	} {
		sitetest.Equal(
			t,
			"kept",
			u.Get("/analysis?position="+url.QueryEscape(typed)).
				Is(http.StatusUnprocessableEntity).
				Says(cause).
				Attribute("#position", "value"),
			typed,
		)
	}
}

func TestAHintAgainstTheComputerIsALegalTurn(t *testing.T) {
	s := sitetest.New(t)
	g := s.Visitor().Against(1).HandOver()
	g.Ayse.Get(g.Path + "/hint").LeadsTo(g.Path)
	s.Computer()
	turn := g.Ayse.HTMX().Get(g.Ayse.Get(g.Path).Attribute("#hint", "href")).Attribute("#play-hint", "value")
	g.Turn(g.Ayse, g.State().Ply, turn).LeadsTo(g.Path)
	s.SignUp("can").Get(g.Path + "/hint").Is(http.StatusForbidden)
}

func TestAVisitorSolvesThePuzzleOfTheDayAndGoesOnToAnother(t *testing.T) {
	s := sitetest.New(t)
	u, p := s.Visitor(), puzzle.Daily(s.Now()).Puzzle()
	form := u.Get("/puzzles").
		Says("Puzzle of the day").
		Says("engine-made").
		Omits("The best turn is").
		Attribute("#move form", "action")
	for _, turn := range p.Position.AppendTurns(nil)[:4] {
		sitetest.Equal(
			t,
			turn.String(),
			u.Post(form, "turn", turn.String()).Follow().Find("#passed").Length() == 1,
			turn == p.Answer,
		)
	}
	u.Get(u.Post(form, "turn", p.Answer.String()).Follow().Says("that is the best turn").Attribute("#next", "href")).
		Follow()
	s.Wait(sitetest.Day)
	if u.Get("/puzzles").Attribute("#move form", "action") == form {
		t.Error("the next day has the same puzzle")
	}
	u.Get("/puzzles/hard").Follow().Says("Hard: find").Says("engine-made")
	u.Get("/puzzles/0").Is(http.StatusNotFound)
}

func TestAHintWithNoMoveSpeaksOfNoArrows(t *testing.T) {
	s := sitetest.New(t)
	g := sitetest.Game{Ayse: s.SignUp("ayse")}
	g.Path = "/games/" + string(scriptedGame(s, g.Ayse, sitetest.ShutOut()[:len(sitetest.ShutOut())-1]))
	g.Ayse.Get(g.Path + "/hint").Says("Nothing moves").Omits("arrows")
}

// scriptedGame is a game with the computer in which a player starts against a 3, and both play those turns.
func scriptedGame(s *sitetest.Site, u sitetest.User, turns []string) game.ID {
	ctx := s.T.Context()
	players := []account.ID{
		sitetest.Must(s.DB.Players.Profile(ctx, account.Key(u.Name), 0)).ID,
		sitetest.Must(s.DB.Players.Profile(ctx, "computer-1", 0)).ID,
	}
	id, _, err := s.DB.Games.PlayComputer(ctx, players[0], 1, game.Terms{}.NewGame(game.Match{}).Prepared(3, 1))
	err = errors.Join(err, s.DB.Act(ctx, id, players[0], game.Pick{Number: 5}))
	for ply, turn := range turns {
		err = errors.Join(err, s.DB.Act(ctx, id, players[ply%2], game.Play{Turn: turn, Ply: ply}))
	}
	return sitetest.Must(id, err)
}
