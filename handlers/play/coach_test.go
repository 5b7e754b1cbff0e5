package play_test

import (
	"fmt"
	"net/http"
	"strconv"
	"sync"
	"testing"
	"time"

	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/handlers"
	"zarsiztavla/handlers/sitetest"
)

// In lastTwo, each side has two checkers left. The mover wins at once by the first turn, and loses by the second.
const lastTwo, winning, blunder = "AwAACAIAAAAAAA:21", "61: 6/off 1/off", "21: 6/4 4/3"

// evenRace has all the checkers of both sides home, and the mover ahead.
const evenRace = "eN8PAAD4vg8AAA:21"

// coachedTurn sends a turn as the game's page does.
func coachedTurn(by sitetest.User, g sitetest.Game, turn string) sitetest.Reply {
	state := g.State()
	return by.Post(g.Path+"/turn",
		"ply", strconv.Itoa(state.Ply), "rev", strconv.Itoa(state.Rev), "wary", "on", "coach", "on", "turn", turn)
}

// submit sends the form of a page that has that button, as a browser with no script does.
func submit(page sitetest.Reply, button string) sitetest.Reply {
	pressed := page.Find(button)
	fields := []string{pressed.AttrOr("name", "pressed"), pressed.AttrOr("value", "")}
	for _, input := range pressed.Closest("form").Find("input").EachIter() {
		fields = append(fields, input.AttrOr("name", ""), input.AttrOr("value", ""))
	}
	return page.By.Post(pressed.Closest("form").AttrOr("action", "/no-such-button"), fields...)
}

func TestTheCoachIsOnAtTheFirstTwoLevelsUntilItIsSwitched(t *testing.T) {
	s := sitetest.New(t)
	guest := s.Visitor()
	var games []sitetest.Game
	for level := 1; level <= 3; level++ {
		games = append(games, guest.Against(level, "position", lastTwo))
	}
	watched := func() (on []bool) {
		for _, g := range games {
			on = append(on, guest.Get(g.Path).Find("#move [name=coach]").Length() == 1)
		}
		return on
	}
	sitetest.Equal(t, "at first", fmt.Sprint(watched()), "[true true false]")
	for _, step := range []struct {
		game int
		want string
	}{{0, "[false false false]"}, {1, "[true true false]"}, {2, "[true true true]"}, {2, "[true true false]"}} {
		submit(guest.Get(games[step.game].Path), "#switch-coach").LeadsTo(games[step.game].Path)
		sitetest.Equal(t, "after a switch", fmt.Sprint(watched()), step.want)
	}
	guest.Get("/settings").Says("At the first two levels")
}

func TestTheCoachStopsABlunderUntilThePlayerTriesAgainOrPlaysOn(t *testing.T) {
	s := sitetest.New(t)
	ayse := s.SignUp("ayse")
	g := ayse.Against(1, "position", lastTwo)
	tap := func() sitetest.Reply { return coachedTurn(ayse, g, blunder) }
	sitetest.Equal(t, "taps that led on", sitetest.Count(sitetest.Together(tap, tap), http.StatusSeeOther), 2)
	sitetest.Equal(t, "turns played", g.State().Ply, 0)
	s.Visitor().Get(g.Path).Omits("blunder")

	s.Restart(handlers.Config{NoRateLimit: true})
	page := ayse.Get(g.Path).Says("that is a blunder").Says("Your chances: 100%").Says("could have borne off")
	sitetest.Equal(t, "controls for a turn", page.Find("#move").Length(), 0)
	ayse.Get(page.Attribute("#played-on", "href")).Says("2/2")
	ayse.HTMX().Get(g.Path + "?seen=" + page.Attribute("#seen", "value")).Is(http.StatusNoContent)
	for range 2 {
		submit(page, "#try-again").Follow().Omits("that is a blunder")
	}
	coachedTurn(ayse, g, winning).LeadsTo(g.Path)
	sitetest.Equal(t, "after trying again", g.Ending(), "borne-off ayse")

	g = ayse.Against(1, "position", lastTwo)
	submit(tap().Follow(), "#play-on").Follow().Omits("that is a blunder")
	sitetest.Equal(t, "after playing on", fmt.Sprint(g.State().Turns), "["+blunder+"]")
}

func TestTheCoachStopsNoProgramAndNoTurnAgainstAPerson(t *testing.T) {
	s := sitetest.New(t)
	ayse := s.SignUp("ayse")
	plain, program := ayse.Against(1, "position", lastTwo), ayse.Against(1, "position", lastTwo)
	plain.Turn(ayse, 0, blunder).LeadsTo(plain.Path)
	coachedTurn(ayse.Token(), program, blunder).Is(http.StatusOK)
	friendly := sitetest.Seat(ayse, s.SignUp("baris"), "position", lastTwo)
	ayse.Get(friendly.Path).Omits(`name="coach"`)
	coachedTurn(ayse, friendly, blunder).LeadsTo(friendly.Path)
	sitetest.Equal(t, "turns played", plain.State().Ply+program.State().Ply+friendly.State().Ply, 3)
}

func TestTheCoachSaysNothingOfAPositionInAGameWithAPerson(t *testing.T) {
	s := sitetest.New(t)
	ayse := s.SignUp("ayse")
	stopped, fresh := ayse.Against(1, "position", lastTwo), ayse.Against(1, "position", lastTwo)
	coachedTurn(ayse, stopped, blunder).Follow().Says("could have")
	sitetest.Seat(ayse, s.SignUp("baris"), "position", lastTwo)
	page := ayse.Get(stopped.Path).Says("cannot say why")
	sitetest.Equal(t, "advice", page.Find("#lines, .advice, #reason").Length(), 0)
	coachedTurn(ayse, fresh, blunder).Follow().Says("could not check")
	sitetest.Equal(t, "turns played", fresh.State().Ply, 1)
}

func TestATurnIsPlayedUncheckedIfTheEngineHasNoTimeForIt(t *testing.T) {
	s := sitetest.New(t)
	ayse := s.SignUp("ayse")
	g, stopped := ayse.Against(1, "position", lastTwo), ayse.Against(1, "position", lastTwo)
	coachedTurn(ayse, stopped, blunder)
	s.Restart(handlers.Config{})
	for status := http.StatusOK; status == http.StatusOK; { // She uses up her share of the engine.
		status = ayse.Get(g.Path + "/hint").Status
	}
	coachedTurn(ayse, g, blunder).Follow().Says("could not check your last turn")
	sitetest.Equal(t, "turns played", g.State().Ply, 1)

	page := coachedTurn(ayse, stopped, blunder).Follow().Says("that is a blunder").Says("cannot say why")
	s.Wait(time.Minute)
	ayse.HTMX().Get(stopped.Path + "?seen=" + page.Attribute("#seen", "value")).Says("could have")
}

func TestTheCoachTakesNoTimeFromALiveClock(t *testing.T) {
	s := sitetest.New(t)
	g := s.SignUp("ayse").Against(1, "clock", "180+0")
	for g.State().Ply < 2 || g.State().ToMove != "ayse" {
		g.HandOver()
		s.Computer()
	}
	left := func() int { return g.State().Clock.Left[g.State().Ply%2] }
	stop := game.Stop{Turn: g.Legal()[0], Rev: g.State().Rev}
	player := sitetest.Must(s.DB.ComputerGame(t.Context(), game.ID(g.ID))).Opponent
	for range 2 {
		sitetest.Equal(t, "error", s.DB.Act(t.Context(), game.ID(g.ID), player, stop), nil)
	}
	sitetest.Equal(t, "time left after a stop", left(), 240_000)
	submit(g.Ayse.Get(g.Path).Says("gained a minute"), "#try-again")

	own, worker := g.State().Ply%2, s.Hire()
	var sending sync.WaitGroup
	sending.Go(func() { coachedTurn(g.Ayse, g, g.Legal()[0].String()) })
	job := <-worker
	s.Pass(time.Second)
	job.Answer()
	sending.Wait()
	sitetest.Equal(t, "time lost to the coach", g.State().Clock.Left[own] >= 240_000, true)
}

func TestTheCoachSaysOnceThatAGameIsLostAndGoesBackToWhereItTurned(t *testing.T) {
	s := sitetest.New(t)
	ayse := s.SignUp("ayse")
	playUntilLost := func() (g sitetest.Game, page sitetest.Reply) {
		g = ayse.Against(1, "position", evenRace)
		for turn := 0; ; turn++ {
			choice := g.Legal()[0] // It has the lowest number, and wastes it.
			if turn == 0 {
				choice = g.State().AtOdds().Hurry()
			}
			if page = coachedTurn(ayse, g, choice.String()).Follow(); page.Find("#play-on").Length() > 0 {
				submit(page, "#play-on")
			}
			s.Computer()
			if page = ayse.Get(g.Path); page.Find("#lost").Length() > 0 {
				return g, page
			}
		}
	}
	g, page := playUntilLost()
	submit(page, `#lost [action$="dismiss-coach"] button`).Follow().Omits("as good as lost")
	ayse.Post(g.Path + "/go-back").Is(http.StatusConflict)
	coachedTurn(ayse, g, g.Legal()[0].String())
	s.Computer()
	ayse.Get(g.Path).Omits("as good as lost")

	g, page = playUntilLost()
	positions := sitetest.Decode[[]string](ayse.Get("/api" + g.Path + "/positions"))
	submit(page, `#lost [action$="go-back"] button`).Follow().Omits("as good as lost")
	submit(page, `#lost [action$="go-back"] button`).Is(http.StatusConflict)
	state := g.State()
	page.Says(fmt.Sprint("slipped away at turn ", state.Ply+1))
	sitetest.Equal(t, "where she is", state.ToMove+" "+state.Position, "ayse "+positions[state.Ply])
	s.CheckTotals()
}

func TestALevelIsBeatenOnlyWithNoHelp(t *testing.T) {
	s := sitetest.New(t)
	ayse := s.SignUp("ayse")
	herTurn := func(terms ...string) sitetest.Game {
		g := ayse.Against(1, terms...).HandOver()
		s.Computer()
		return g
	}
	for cause, help := range map[string]func(sitetest.Game){
		"You took a hint": func(g sitetest.Game) { ayse.Get(g.Path + "/hint").Says("You took a hint") },
		"You took a turn back": func(g sitetest.Game) {
			g.HandOver().Do(ayse, "offer-takeback")
			s.Computer()
		},
		"The coach stopped a turn": func(g sitetest.Game) {
			player := sitetest.Must(s.DB.ComputerGame(t.Context(), game.ID(g.ID))).Opponent
			stop := game.Stop{Turn: g.Legal()[0], Rev: g.State().Rev}
			sitetest.Equal(t, "error", s.DB.Act(t.Context(), game.ID(g.ID), player, stop), nil)
		},
	} {
		g := herTurn()
		ayse.Get(g.Path).Says("To beat a level")
		help(g)
		g.ComputerResigns()
		page := ayse.Get(g.Path).Says(cause).Omits("is beaten")
		sitetest.Equal(t, "the next level", page.Find(`#onward [name=bot][value="2"]`).Length(), 0)
	}

	// A match is won in its second game, and the hint was in its first.
	match := herTurn(sitetest.MatchTo("3")...)
	ayse.Get(match.Path + "/hint")
	match.ComputerResigns()
	match.Latest().ComputerResigns()
	ayse.Get(match.Latest().Path).Says("You took a hint")
	ayse.Get("/settings/data").Says(`"levels_beaten":[]`)

	g := herTurn()
	g.ComputerResigns()
	ayse.Get(g.Path).Says("this level is beaten")
	ayse.Get("/settings/data").Says(`"levels_beaten":["1"]`)
	s.CheckTotals()
}

func TestAHintsLineIsSteppedThroughAndEndsWhereFairPlayBegins(t *testing.T) {
	s := sitetest.New(t)
	ayse := s.SignUp("ayse")
	g := ayse.Against(3, "position", evenRace)
	hint := ayse.Get(g.Path + "/hint")
	turn := hint.Attribute("#play-hint", "value")
	line := ayse.Get(hint.Attribute("#follow-hint", "href")).Says("2/6")
	sitetest.Equal(t, "the line's first turn", line.Attribute("#play-hint", "value"), turn)
	ayse.Get(line.Attribute("#better-on", "href")).Says("3/6")

	next := g.State().AtOdds().Play(sitetest.Must(engine.RestoreTurn(turn)))
	sitetest.Seat(ayse, s.SignUp("baris"), "position", next.String())
	line = ayse.Get(hint.Attribute("#follow-hint", "href")).Omits("2/6")
	submit(line, "#play-hint").LeadsTo(g.Path)
	sitetest.Equal(t, "turns played", g.State().Ply, 1)
}
