package handlers

import (
	"errors"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db"
	"zarsiztavla/engine"
	"zarsiztavla/engine/coach"
	"zarsiztavla/engine/match"
	"zarsiztavla/engine/record"
	"zarsiztavla/handlers/think"
	"zarsiztavla/views"
)

// consult is the one way from a request to the engine.
func (s *server) consult(c echo.Context, work func(*coach.Coach) error) error {
	if err := s.charge(c, thinking); err != nil {
		return err
	}
	err := s.thread.Ask(c.Request().Context(), work)
	if errors.Is(err, think.ErrBusy) {
		return retryAfter(c, 2*time.Second, err)
	}
	return err
}

var typedPosition = strings.NewReplacer(" ", "+", "-", "+", "_", "/")

// readPosition also takes base64url, and a + that an address has made a space of.
func readPosition(text string) (engine.Position, error) {
	id, pair, _ := strings.Cut(text, ":")
	p, err := engine.ParsePosition(typedPosition.Replace(strings.TrimSpace(id)) + ":" + strings.NewReplacer(" ", "", "-", "").Replace(pair))
	if err == nil && p.Over() {
		err = errNothingToPlay
	}
	return p, err
}

var errNothingToPlay = errors.New("the game is already over in this position")

// openAnalysis leads to the board for a position that has been typed, or for the start.
func (s *server) openAnalysis(c echo.Context) (err error) {
	p, typed := engine.DefaultStart(), c.QueryParam("position")
	if typed != "" {
		if p, err = readPosition(typed); err != nil {
			return s.refuse(c, err, func(problem string) views.Page { return views.Position(views.Form{Typed: typed, Problem: problem}) })
		}
	}
	return redirect(c, views.AnalysisPath(p, nil, false))
}

// readStudy reads what views.AnalysisPath writes.
func readStudy(c echo.Context) (study views.Study, err error) {
	path, _ := url.PathUnescape(c.Param("line"))
	position, rest, _ := strings.Cut(path, ".")
	turns, colour, _ := strings.Cut(rest, ".")
	if study.Start, err = readPosition(position); err != nil {
		return study, echo.ErrNotFound
	}
	study.Line, study.DarkBegins = &match.Line{Match: match.From(study.Start, match.Challenger)}, colour == "dark"
	if study.Line.Follow(match.Packed(turns)) != nil {
		return study, echo.ErrNotFound
	}
	return study, nil
}

// analysis is the analysis board, whose line lives in its path. A POST plays one more turn.
func (s *server) analysis(c echo.Context) error {
	study, err := readStudy(c)
	if err != nil {
		return err
	}
	if line := study.Line; c.Request().Method == http.MethodPost {
		if err := line.Do(line.ToMove(), match.Play{Turn: c.FormValue("turn"), Ply: line.Ply}); err != nil {
			return s.refuseAction(c, err, func(form views.Form) (views.Page, error) { return views.Analysis(study, form), nil })
		}
		if !fromHTMX(c) {
			return redirect(c, study.Path())
		}
	}
	status := http.StatusOK
	if err := s.advise(c, &study); err != nil { // the board still works
		if status, study.Refusal = explain(c, err); status == http.StatusInternalServerError {
			return err
		}
	}
	return s.render(c, status, views.Analysis(study, views.Form{}))
}

func (s *server) advise(c echo.Context, study *views.Study) error {
	ctx, game := c.Request().Context(), study.Start.Positions(study.Line.Turns)
	if study.Line.Over() {
		return nil
	}
	if err := s.db.CheckFairPlay(ctx, playerOf(c).ID, game); err != nil {
		return err
	}
	line, known := views.AnalysisPath(study.Start, study.Line.Turns, false), false
	if study.Options, known = s.options.Get(line); known {
		return nil
	}
	return s.consult(c, func(adviser *coach.Coach) (err error) {
		if study.Options, err = adviser.Options(ctx, game); err == nil {
			s.options.Add(line, study.Options)
		}
		return err
	})
}

// hint shows a game against the computer with the engine's choice drawn on it.
func (s *server) hint(c echo.Context) error {
	g, err := s.loadGame(c, db.All)
	switch {
	case err != nil:
		return err
	case g.Viewer == match.Spectator:
		return match.ErrNotPlayer
	case match.LevelNamed(g.Names[g.Viewer.Other()]) == 0 && !g.Over():
		return db.ErrInPlay
	case g.Standing() != match.ToPlay:
		return redirect(c, views.GamePath(g.ID))
	}
	ctx, form := c.Request().Context(), views.Form{Hint: views.Hint{Rev: g.Rev}}
	err = s.consult(c, func(adviser *coach.Coach) error {
		best, err := adviser.Best(ctx, record.Of(g).Positions())
		form.Hint.Turn = best.Turn
		return err
	})
	if err != nil {
		return err
	}
	return s.showGame(c, form)
}
