package study

import (
	"cmp"
	"strings"

	"github.com/labstack/echo/v4"

	"zarsiztavla/engine"
	"zarsiztavla/handlers/failure"
	"zarsiztavla/handlers/forms"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	view "zarsiztavla/views/study"
	"zarsiztavla/views/ui"
)

// editor sets up a position, which lives in its form. Each request makes at most one change.
func (s *server) editor(c echo.Context) error {
	terms, err := studiedTerms(c)
	if err != nil {
		return err
	}
	setup := view.Setup{
		Position: engine.DefaultStart(), Tool: toolOf(c),
		DarkMoves: c.QueryParam("mover") == "dark", Terms: terms,
	}
	if typed := c.QueryParam("position"); typed != "" {
		if setup.Position, err = forms.Position(typed); err != nil {
			return err
		}
	}
	changed, refusal := edit(c, setup.Position)
	if setup.Position = changed; refusal == nil && c.QueryParam("do") == "analyse" {
		if !changed.Over() {
			return web.Redirect(c, setup.AnalysisPath())
		}
		refusal = errEmptySide
	}
	page := view.Editor
	if request.FromHTMX(c) {
		page = view.EditorChange
	}
	if refusal != nil {
		return s.Refuse(c, refusal, func(problem string) ui.Page { return page(setup, problem) })
	}
	return s.Show(c, page(setup, ""))
}

var (
	errEmptySide = failure.SectionError("editor.empty_side")
	errAllPlaced = failure.SectionError("editor.all_placed")
)

func toolOf(c echo.Context) view.Tool {
	return cmp.Or(view.Tool(c.QueryParam("tool")), view.AddLight)
}

const emptyBoard = "AAAAAAAAAAAAAA"

// edit makes the request's change to a position that Light is to move in. With an error, it returns
// as much as could be done.
func edit(c echo.Context, p engine.Position) (engine.Position, error) {
	board, pair, _ := strings.Cut(p.String(), ":")
	switch c.QueryParam("do") {
	case "clear":
		board = emptyBoard
	case "reset":
		board, _, _ = strings.Cut(engine.DefaultStart().String(), ":")
	}
	p, err := engine.ParsePosition(board + ":" + pair)
	if err != nil {
		return p, err
	}
	if at := forms.PairNumber(c.QueryParam("at")); at != 0 {
		if p, err = tap(p, engine.Point(at), toolOf(c)); err != nil {
			return p, err
		}
	}
	board, _, _ = strings.Cut(p.String(), ":")
	paired, err := engine.ParsePosition(board + ":" + cmp.Or(c.QueryParam("light")+c.QueryParam("dark"), pair))
	return cmp.Or(paired, p), err
}

// tap adds a checker of the tool's colour to one of Light's points or the bar, or removes one. Dark's
// half of the bar is the place after Light's.
func tap(p engine.Position, at engine.Point, tool view.Tool) (engine.Position, error) {
	opposite := engine.Bar
	if at < engine.Bar {
		opposite = at.Opposite()
	}
	by, dark := 1, tool == view.AddDark
	if tool == view.Remove {
		by, dark = -1, at > engine.Bar || at < engine.Bar && p.Checkers(at) == 0
	}
	if at = min(at, engine.Bar); dark {
		p, at = p.Flipped(), opposite
	}
	p, err := p.With(at, max(0, p.Checkers(at)+by))
	if dark {
		p = p.Flipped()
	}
	if err != nil {
		return p, errAllPlaced
	}
	return p, nil
}
