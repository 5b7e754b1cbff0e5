package study

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/club"
	"zarsiztavla/engine"
	"zarsiztavla/engine/match"
	"zarsiztavla/engine/work"
	"zarsiztavla/handlers/internal/web"
	"zarsiztavla/views"
)

var typedPosition = strings.NewReplacer(" ", "+", "-", "+", "_", "/")

// parsePosition also takes base64url, and a + that an address has made a space of.
func parsePosition(text string) (engine.Position, error) {
	id, pair, _ := strings.Cut(text, ":")
	return engine.ParsePosition(typedPosition.Replace(strings.TrimSpace(id)) + ":" + strings.NewReplacer(" ", "", "-", "").Replace(pair))
}

// ReadPosition reads one as people type it, and refuses one with nothing left to play.
func ReadPosition(text string) (engine.Position, error) {
	p, err := parsePosition(text)
	if err == nil && p.Over() {
		err = errNothingToPlay
	}
	return p, err
}

var errNothingToPlay = web.Invalid("error.nothing_to_play")

// openAnalysis leads to the board for a position that has been typed, or for the start.
func (s *server) openAnalysis(c echo.Context) error {
	terms, err := match.ParseTerms(c.QueryParam("rules"), "")
	if err != nil {
		return err
	}
	p, typed := engine.DefaultStart(), c.QueryParam("position")
	if typed != "" {
		if p, err = ReadPosition(typed); err != nil {
			return s.Refuse(c, err, func(problem string) views.Page {
				return views.Position(views.Form{Typed: typed, Problem: problem, Ruleset: terms.Ruleset})
			})
		}
	}
	return web.Redirect(c, views.StudyPath(match.State{Terms: terms}, p, nil, false))
}

// readStudy reads what views.StudyPath writes.
func (s *server) readStudy(c echo.Context) (board views.Study, err error) {
	path, _ := url.PathUnescape(c.Param("line"))
	position, rest, _ := strings.Cut(path, ".")
	turns, rest, _ := strings.Cut(rest, ".")
	rest, board.DarkBegins = strings.CutPrefix(rest, "dark")
	game, err := match.FromCode(strings.TrimPrefix(rest, "."))
	if err != nil {
		return board, echo.ErrNotFound
	}
	if board.Start, err = ReadPosition(position); err != nil {
		return board, echo.ErrNotFound
	}
	if err := s.ChargeTurns(c, match.Packed(turns).Len()); err != nil {
		return board, err
	}
	board.Line = &match.Line{Match: game.From(board.Start, match.Challenger)}
	if board.Line.Follow(match.Packed(turns)) != nil {
		return board, echo.ErrNotFound
	}
	return board, nil
}

// analysis is the analysis board, whose line lives in its path. A POST plays one more turn.
func (s *server) analysis(c echo.Context) error {
	board, err := s.readStudy(c)
	if err != nil {
		return err
	}
	if line := board.Line; c.Request().Method == http.MethodPost {
		if err := line.Play(c.FormValue("turn")); err != nil {
			return s.RefuseAction(c, err, func(form views.Form) (views.Page, error) { return views.Analysis(board, form), nil })
		}
		if !web.FromHTMX(c) {
			return web.Redirect(c, board.Path())
		}
	}
	status := http.StatusOK
	if err := s.advise(c, &board); err != nil { // the board still works
		if status, board.Refusal = web.Explain(c, err); status == http.StatusInternalServerError || web.WantsJSON(c) {
			return err
		}
		if cause, ok := errors.AsType[web.InPlayError](err); ok {
			board.Rival = cause.Rival
		}
	}
	return s.Render(c, status, views.Analysis(board, views.Form{}))
}

func (s *server) advise(c echo.Context, board *views.Study) error {
	ctx, game := c.Request().Context(), board.Start.Positions(board.Line.Turns)
	if board.Line.Over() {
		return nil
	}
	if err := s.CheckFairPlay(c, game); err != nil {
		return err
	}
	if err := s.explore(ctx, board); err != nil {
		return err
	}
	line, known := views.StudyPath(board.Line.State, board.Start, board.Line.Turns, false), false
	if board.Options, known = s.analyses.Get(line); known {
		return nil
	}
	answer, err := s.AskEngine(c, work.Request{Task: work.Survey, Game: game, Stakes: board.Line.Stakes()})
	if board.Options = answer.Options; err == nil {
		s.analyses.Add(line, board.Options)
	}
	return err
}

// explore adds what public games have played in a position, while the line is still an opening.
func (s *server) explore(ctx context.Context, board *views.Study) (err error) {
	if opening, _ := engine.Start(board.Start.Pair()); board.Start == opening && board.Line.Ply < club.OpeningPlies {
		board.Opening = true
		board.Played, err = s.DB.Continuations(ctx, board.Line.Ruleset, board.Line.Position)
	}
	return err
}
