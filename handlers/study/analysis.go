package study

import (
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/model"
	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/review"
	"zarsiztavla/engine/work"
	"zarsiztavla/handlers/failure"
	"zarsiztavla/handlers/forms"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	"zarsiztavla/views/paths"
	"zarsiztavla/views/play"
	view "zarsiztavla/views/study"
	"zarsiztavla/views/ui"
)

// studiedTerms reads the rules and the odds of a board that belongs to no game.
func studiedTerms(c echo.Context) (game.Terms, error) {
	terms, err := game.ParseTerms(c.QueryParam("rules"), "")
	if err != nil {
		return terms, err
	}
	return forms.Odds(c, terms)
}

// openAnalysis leads to the board for a position that has been typed, or for the start.
func (s *server) openAnalysis(c echo.Context) error {
	terms, err := studiedTerms(c)
	if err != nil {
		return err
	}
	p, typed := engine.DefaultStart(), c.QueryParam("position")
	if typed != "" {
		if p, err = forms.PlayablePosition(typed); err != nil {
			return s.Refuse(c, err, func(problem string) ui.Page {
				return view.Position(ui.Form{Typed: typed, Problem: problem}, terms)
			})
		}
	}
	return web.Redirect(c, paths.Study(game.State{Terms: terms}, p, nil, false))
}

// readStudy reads what paths.Study writes.
func (s *server) readStudy(c echo.Context) (board view.Line, err error) {
	path, _ := url.PathUnescape(c.Param("line"))
	position, rest, _ := strings.Cut(path, ".")
	turns, rest, _ := strings.Cut(rest, ".")
	rest, board.DarkBegins = strings.CutPrefix(rest, "dark")
	g, err := game.FromCode(strings.TrimPrefix(rest, "."))
	if err != nil {
		return board, echo.ErrNotFound
	}
	if board.Start, err = forms.PlayablePosition(position); err != nil {
		return board, echo.ErrNotFound
	}
	if err := s.ChargeTurns(c, game.Packed(turns).Len()); err != nil {
		return board, err
	}
	board.Start = g.Odds.Apply(board.Start, game.Challenger)
	board.Line = &game.Line{Game: g.From(board.Start, game.Challenger)}
	if board.Line.Follow(game.Packed(turns)) != nil {
		return board, echo.ErrNotFound
	}
	return board, nil
}

// analysis is the analysis board, whose line lives in its path. A POST plays one more turn, and the field odds
// leads to the same line at those odds.
func (s *server) analysis(c echo.Context) error {
	board, err := s.readStudy(c)
	if err != nil {
		return err
	}
	if c.QueryParams().Has("odds") {
		terms, err := studiedTerms(c)
		if err != nil {
			return err
		}
		return web.Redirect(c, board.AtOdds(terms.Odds).Path())
	}
	if line := board.Line; c.Request().Method == http.MethodPost {
		if err := line.Play(c.FormValue("turn")); err != nil {
			return s.RefuseAction(c, err, func(form play.Form) (ui.Page, error) {
				return view.Analysis(board, form.Turn), nil
			})
		}
		if !request.FromHTMX(c) {
			return web.Redirect(c, board.Path())
		}
	}
	status := http.StatusOK
	if err := s.advise(c, &board); err != nil { // the board still works
		if status, board.Refusal = failure.Explain(c, err); status == http.StatusInternalServerError || request.WantsJSON(c) {
			return err
		}
		if cause, ok := errors.AsType[failure.InPlayError](err); ok {
			board.Withheld, board.Rival = true, cause.ProtectedGame
		}
	}
	return s.Render(c, status, view.Analysis(board, ui.Form{}))
}

// question is a line by its path, and perhaps a turn to judge at its end.
type question struct {
	line string
	turn engine.Turn
}

func (s *server) advise(c echo.Context, board *view.Line) error {
	game := board.Start.Positions(board.Line.Turns)
	if board.Line.Over() {
		return nil
	}
	if err := s.CheckFairPlay(c, game); err != nil {
		return err
	}
	var err error
	if board.Options, err = s.ask(c, board, work.Request{Task: work.Survey, Game: game}); err != nil {
		return err
	}
	return s.explore(c, board, game)
}

// ask gives the engine's options where a line ends, or its score for the one turn that is to be judged.
func (s *server) ask(c echo.Context, board *view.Line, r work.Request) ([]review.Option, error) {
	key := question{paths.Study(board.Line.State, board.Start, board.Line.Turns, false), r.Played}
	if options, known := s.analyses.Get(key); known {
		return options, nil
	}
	r.Stakes = board.Line.Stakes()
	answer, err := s.AskEngine(c, r)
	if err != nil {
		return nil, err
	}
	if r.Task == work.Judge {
		answer.Options = []review.Option{{Turn: r.Played, Expected: answer.Verdict.After}}
	}
	s.analyses.Add(key, answer.Options)
	return answer.Options, nil
}

// explore adds what public games have played in a position, while the line is still an opening. A position
// at odds equals no opening, and the explorer has no games at odds.
func (s *server) explore(c echo.Context, board *view.Line, game []engine.Position) (err error) {
	if opening, _ := engine.Start(board.Start.Pair()); board.Start != opening || board.Line.Ply >= model.OpeningPlies {
		return nil
	}
	board.Opening = true
	board.Played, err = s.DB.Games.Continuations(c.Request().Context(), board.Line.Ruleset, board.Line.Position)
	if err != nil {
		return err
	}
	for _, played := range board.Played {
		if slices.ContainsFunc(board.Options, func(o review.Option) bool { return o.Turn == played.Turn }) {
			continue
		}
		judged, err := s.ask(c, board, work.Request{Task: work.Judge, Game: game, Played: played.Turn})
		if err != nil {
			return err
		}
		board.Others = append(board.Others, judged...)
	}
	return nil
}
