package challenges_test

import (
	"fmt"
	"net/http"
	"path"
	"strings"
	"testing"

	"zarsiztavla/engine"
	"zarsiztavla/engine/bot"
	"zarsiztavla/handlers/sitetest"
)

// race has both sides bearing off, and lastChecker is won by any turn.
const race, lastChecker = "qAAAkCoAAAAAAA:26", "/38AAAABAAAAAA:21"

// middleGame is where a game stands after some turns from the opening board.
func middleGame() engine.Position {
	p := engine.DefaultStart()
	for range 8 {
		turns := p.AppendTurns(nil)
		p = p.Play(turns[len(turns)/3])
	}
	return p
}

func TestAGameFromAPositionHasNoPickAndItsRecordNamesThePosition(t *testing.T) {
	s, start := sitetest.New(t), middleGame()
	ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
	g := sitetest.Seat(ayse, baris, "position", start.String(), "first", "them", "odds", "2", "rules", "v2")
	state := g.State()
	sitetest.Equal(t, "the game", fmt.Sprint(state.Status, state.Players, state.ToMove, state.Picks, g.Given()),
		"playing[baris ayse]baris[]ayse 2")
	sitetest.Equal(t, "the position", state.Position, start.String())
	ayse.Post(g.Path+"/pick", "number", "6").Is(http.StatusConflict)
	baris.Get(g.Path).Says("starts from a position").Says("From a position")
	s.Visitor().Get(g.Path).Is(http.StatusOK)
	ayse.Get("/api" + g.Path).Says(`"first":"baris"`)

	g.Turn(baris, 0, g.Legal()[0].String()).LeadsTo(g.Path)
	g.Do(baris, "offer-takeback").Do(ayse, "accept-takeback")
	sitetest.Equal(t, "after a takeback", g.State().Position, start.String())
	g.Turn(baris, 0, g.Legal()[1].String()).LeadsTo(g.Path)
	g.Turn(ayse, 1, g.Legal()[0].String()).LeadsTo(g.Path)
	positions := sitetest.Decode[[]string](ayse.Get("/api" + g.Path + "/positions"))
	sitetest.Equal(t, "the positions", positions[0]+positions[2], start.String()+g.State().Position)

	g.Do(ayse, "resign")
	s.Review()
	ayse.Get(g.Path + "/replay/1").Says("Winning chances")
	text := ayse.Get(g.Path + "/record").Says(`[Position "` + start.String() + `"]`).Omits("Picks").Body
	ayse.Post("/imports", "record", text).Follow()
}

func TestTheCountRunsFromThePosition(t *testing.T) {
	s := sitetest.New(t)
	g := sitetest.Seat(s.SignUp("ayse"), s.SignUp("baris"), "position", race, "rules", "v2")
	sitetest.Equal(t, "quiet turns", *g.State().Quiet, 0)
}

func TestAPositionThatCannotBePlayedIsRefusedWithItsCause(t *testing.T) {
	s := sitetest.New(t)
	ayse := s.SignUp("ayse")
	program := ayse.With("Accept", "application/json")
	for want, fields := range map[string][]string{
		"422 position_syntax": {"position", sitetest.Hostile},
		"422 nothing_to_play": {"position", "/38AAAAAAAAAAA:21"},
		"422 position_match":  {"position", race, "rules", "v2", "points", "3"},
		"422 first":           {"position", race, "first", "you"},
	} {
		sitetest.Equal(t, "with a person", program.Post("/challenges", fields...).Code(), want)
		sitetest.Equal(t, "with the computer", program.Post("/challenges", append(fields, "bot", "1")...).Code(), want)
	}
	sitetest.Equal(t, "first alone", program.Post("/challenges", "first", "them").Code(), "422 first")
	sitetest.Equal(t, "a seek", program.Post("/lobby/seek", "position", race).Code(), "422 not_offered")
	again := ayse.Post("/challenges", "position", race, "rated", "on", "days", "3").Is(422).Says("cannot be rated")
	sitetest.Equal(t, "the form's position", again.Attribute("[name=position]", "value"), race)
	ayse.Post("/challenges", "position", race, "rated", "on", "bot", "1").Is(422)
	ayse.Get("/api/challenges").Says(`"outgoing":[]`)
}

func TestThePlayersChangeSidesInTheRematchOfAGameFromAPosition(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
	for _, offerer := range []int{0, 1} {
		g := sitetest.Seat(ayse, baris, "position", race)
		g.Do(g.Ayse, "resign").Do(g.Mover(offerer), "rematch")
		g.Mover(offerer + 1).Get(g.Path).Says("with sides changed")
		begun := g.Mover(offerer + 1).Post(g.Path + "/rematch").Location()
		state := sitetest.Game{Ayse: g.Ayse, ID: path.Base(begun), Path: begun}.State()
		sitetest.Equal(t, "the rematch", state.Status+" "+state.ToMove+" "+state.Position, "playing baris "+race)
	}
}

func TestAListedPositionIsShownAndNoSeekIsPairedWithIt(t *testing.T) {
	s := sitetest.New(t)
	ayse, baris := s.SignUp("ayse"), s.SignUp("baris")
	listed := ayse.Post("/challenges", "position", race, "listed", "on", "days", "3").Location()
	ayse.Post("/challenges", "listed", "on", "position", lastChecker, "clock", "600+5").Location()
	sitetest.Equal(t, "boards in the lobby", baris.Get("/lobby").Find("#lobby .thumbnail").Length(), 2)
	page := baris.Get(listed).Says("Your opponent moves first")
	sitetest.Equal(t, "the invitation's board", page.Find("#starting-board .board").Length(), 1)
	ayse.Get(listed).Says("You move first")
	baris.Get(listed + "/preview.png").Is(http.StatusOK)
	for _, sought := range []string{
		baris.Post("/lobby/seek", "days", "3").Location(), baris.SeekLive("600+5", "any", "on"),
	} {
		sitetest.Equal(t, "a seek waits", strings.HasPrefix(sought, "/challenges/"), true)
	}
}

func TestAGameFromAPositionStaysOutOfTheExplorer(t *testing.T) {
	s := sitetest.New(t)
	start := engine.DefaultStart()
	g := sitetest.Seat(s.SignUp("ayse"), s.SignUp("baris"), "position", start.String(), "public", "on").Rush(10)
	g.Do(g.Baris, "resign")
	played := sitetest.Must(s.DB.Games.Continuations(t.Context(), engine.Classic, start))
	sitetest.Equal(t, "turns in the explorer", len(played), 0)
}

func TestTheComputerMovesFirstIfAskedAndAWinFromAPositionBeatsNoLevel(t *testing.T) {
	s := sitetest.New(t)
	ayse := s.SignUp("ayse")
	lost := ayse.Against(1, "position", lastChecker, "first", "them", "clock", "180+3")
	sitetest.Equal(t, "games that waited", s.Computer(), 1)
	sitetest.Equal(t, "the computer's game", lost.Ending(), "borne-off computer-1")

	won := ayse.Against(1, "position", lastChecker).HandOver()
	sitetest.Equal(t, "her game", won.Ending(), "borne-off ayse")
	page := ayse.Get(won.Path)
	sitetest.Equal(t, "playing again", page.Attribute("#onward [name=position]", "value"), lastChecker)
	sitetest.Equal(t, "ways on", page.Find("#onward form").Length(), 1)
	ayse.Get("/new/computer").Omits("beaten")
}

func TestPlayFromHereCarriesTheSideTheRulesAndTheOdds(t *testing.T) {
	s := sitetest.New(t)
	g := sitetest.Seat(s.SignUp("ayse"), s.SignUp("baris"), "rules", "v2", "odds", "1").UnderWay()
	g.Do(g.Baris, "resign")
	position := sitetest.Must(engine.ParsePosition(g.State().Position))
	replay := g.Baris.Get(g.Path + "/replay/2")
	analysis := g.Baris.Get(replay.Attribute("#analyse", "href"))
	for name, page := range map[string]sitetest.Reply{
		"replay": replay, "analysis": analysis, "editor": g.Baris.Get(analysis.Attribute("#edit", "href")),
	} {
		withComputer := g.Baris.Get(page.Attribute("#play-from-here", "href"))
		for _, form := range []sitetest.Reply{withComputer, g.Baris.Get(withComputer.Attribute("#with-friend", "href"))} {
			chosen := form.Attribute("[name=position]", "value")
			for _, field := range []string{"first", "rules", "odds", "giver"} {
				chosen += " " + form.Attribute("[name="+field+"][checked]", "value")
			}
			sitetest.Equal(t, name, chosen, position.String()+" them v2 1 them")
			sitetest.Equal(t, "what cannot be chosen", form.Find("[name=points], [name=rated]").Length(), 0)
		}
	}
}

func TestTheComputerIsNoWayToAskAboutAGameWithAPerson(t *testing.T) {
	s, start := sitetest.New(t), middleGame()
	ayse := s.SignUp("ayse")
	earlier := ayse.Against(3, "position", start.String())
	waiting := ayse.Against(3, "position", start.String(), "first", "them")

	// The game with a person reaches the position only now.
	g := sitetest.Seat(ayse, s.SignUp("baris"), "position", start.String())
	for _, p := range []engine.Position{start, start.Play(g.Legal()[0])} {
		refused := ayse.With("Accept", "application/json").Post("/challenges", "bot", "5", "position", p.String())
		sitetest.Equal(t, "a new game", refused.Code(), "403 in_play")
	}
	ayse.Post("/challenges", "bot", "5", "position", start.String()).Says("your game with baris")
	ayse.Get(earlier.Path + "/hint").Is(http.StatusForbidden)
	s.Computer()
	sitetest.Equal(t, "the computer's turn", waiting.State().Turns[0], bot.ByHabit(start).String())
	ayse.Get(waiting.Path).Says("played without thinking")

	g.Do(g.Baris, "resign")
	waiting.HandOver()
	s.Computer()
	ayse.Get(waiting.Path).Omits("played without thinking")
	ayse.Get(earlier.Path + "/hint").Is(http.StatusOK)
}

func TestNobodyCanPlayTheComputerFromWhereARatedGameStands(t *testing.T) {
	s := sitetest.New(t)
	g, visitor := sitetest.Rated(s.SignUp("ayse"), s.SignUp("baris")).Counted(), s.Visitor()
	// The visitor begins a turn earlier, and the rated game catches up.
	copied := visitor.Against(3, "position", g.State().Position)
	turn := g.Legal()[0].String()
	present := g.Play(turn).State().AtOdds()
	refused := visitor.With("Accept", "application/json").Post("/challenges", "bot", "5", "position", present.String())
	sitetest.Equal(t, "a new game", refused.Code(), "403 guarded")
	copied.Turn(visitor, 0, turn).LeadsTo(copied.Path)
	s.Computer()
	sitetest.Equal(t, "the computer's turn", copied.State().Turns[1], bot.ByHabit(present).String())
}
