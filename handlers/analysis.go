package handlers

import (
	"errors"
	"net/http"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"zarsiztavla/engine"
	"zarsiztavla/engine/coach"
	"zarsiztavla/engine/match"
	"zarsiztavla/views"
)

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
func (s *server) openAnalysis(c echo.Context) error {
	terms, err := match.ParseTerms(c.QueryParam("rules"), "")
	if err != nil {
		return err
	}
	p, typed := engine.DefaultStart(), c.QueryParam("position")
	if typed != "" {
		if p, err = readPosition(typed); err != nil {
			return s.refuse(c, err, func(problem string) views.Page {
				return views.Position(views.Form{Typed: typed, Problem: problem, Ruleset: terms.Ruleset})
			})
		}
	}
	return redirect(c, views.StudyPath(match.State{Terms: terms}, p, nil, false))
}

// readStudy reads what views.StudyPath writes.
func readStudy(c echo.Context) (study views.Study, err error) {
	path, _ := url.PathUnescape(c.Param("line"))
	position, rest, _ := strings.Cut(path, ".")
	turns, rest, _ := strings.Cut(rest, ".")
	rest, study.DarkBegins = strings.CutPrefix(rest, "dark")
	game, err := match.FromCode(strings.TrimPrefix(rest, "."))
	if err != nil {
		return study, echo.ErrNotFound
	}
	if study.Start, err = readPosition(position); err != nil {
		return study, echo.ErrNotFound
	}
	study.Line = &match.Line{Match: game.From(study.Start, match.Challenger)}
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
		if err := line.Play(c.FormValue("turn")); err != nil {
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
		if cause, ok := errors.AsType[inPlayError](err); ok {
			study.Rival = cause.Rival
		}
	}
	return s.render(c, status, views.Analysis(study, views.Form{}))
}

func (s *server) advise(c echo.Context, study *views.Study) error {
	ctx, game := c.Request().Context(), study.Start.Positions(study.Line.Turns)
	if study.Line.Over() {
		return nil
	}
	if err := s.checkFairPlay(c, game); err != nil {
		return err
	}
	line, known := views.StudyPath(study.Line.State, study.Start, study.Line.Turns, false), false
	if study.Options, known = s.options.Get(line); known {
		return nil
	}
	return s.consult(c, func(adviser *coach.Coach) (err error) {
		if study.Options, err = adviser.For(study.Line.Stakes()).Options(ctx, game); err == nil {
			s.options.Add(line, study.Options)
		}
		return err
	})
}
