package play

import (
	"errors"
	"net/http"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	"zarsiztavla/views/paths"
	view "zarsiztavla/views/play"
	"zarsiztavla/views/ui"
)

// plan is the planning board. Its line lives in its path, as paths.Plan writes
// it, and nothing here acts on the game. A POST tries one more turn.
func (s *server) plan(c echo.Context) error {
	g, err := s.LoadGame(c, model.All)
	switch {
	case err != nil:
		return err
	case g.Viewer == game.Spectator:
		return game.ErrNotPlayer
	case !g.Started() || (g.Over() && c.Param("line") == ""):
		return web.Redirect(c, paths.Game(g.ID))
	case c.Param("line") == "":
		return web.Redirect(c, paths.Plan(g.ID, g.Ply, ""))
	}
	if err := s.ChargeTurns(c, game.Packed(c.Param("line")).Len()); err != nil {
		return err
	}
	from, line, err := readPlan(c, g)
	if errors.Is(err, model.ErrNotFound) { // a takeback may have pulled its position away
		return web.Redirect(c, paths.Game(g.ID))
	} else if err != nil {
		return err
	}
	if c.Request().Method == http.MethodPost {
		if err := line.Play(c.FormValue("turn")); err != nil {
			return s.RefuseAction(c, err, func(form view.Form) (ui.Page, error) {
				return view.Plan(g, from, line, form, s.Now()), nil
			})
		}
		if !request.FromHTMX(c) {
			return web.Redirect(c, paths.Plan(g.ID, from, game.Pack(line.Turns)))
		}
	}
	return s.Show(c, view.Plan(g, from, line, view.Form{}, s.Now()))
}

func readPlan(c echo.Context, g game.Snapshot) (from int, line *game.Line, err error) {
	ply, turns, _ := strings.Cut(c.Param("line"), "-")
	if from, err = strconv.Atoi(ply); err != nil || from > g.Ply {
		return 0, nil, model.ErrNotFound
	}
	positions := g.Opening().Positions(g.Turns[:from])
	line = g.BranchAfter(positions)
	if g.Ruleset.Ending(positions).Stop != 0 || line.Follow(game.Packed(turns)) != nil {
		return 0, nil, model.ErrNotFound
	}
	return from, line, nil
}
