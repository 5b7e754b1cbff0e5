package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db"
	"zarsiztavla/engine/match"
	"zarsiztavla/engine/record"
	"zarsiztavla/views"
)

// recentTurns is how many turns a game in play lists, so that its page costs
// the same however long it has run.
const recentTurns = 6

func (s *server) loadGame(c echo.Context, turns int) (match.Game, error) {
	return s.db.Game(c.Request().Context(), match.ID(c.Param("id")), playerOf(c).ID, turns)
}

func (s *server) gamePage(c echo.Context, form views.Form) (views.Page, error) {
	turns := recentTurns
	if c.QueryParam("turns") == "all" {
		turns = db.AllTurns
	}
	g, err := s.loadGame(c, turns)
	if err == nil && g.Over() && len(g.Turns) < g.Ply {
		g, err = s.loadGame(c, db.AllTurns)
	}
	if err != nil {
		return views.Page{}, err
	}
	// Seeing the end reads its notice. A notice of a turn stays until it is played.
	if g.Over() && g.Viewer != match.Spectator && shown(c) {
		err = s.db.MarkGameRead(c.Request().Context(), playerOf(c).ID, g.ID)
	}
	return views.Game(g, form), err
}

func (s *server) game(c echo.Context) error {
	page, err := s.gamePage(c, views.Form{})
	if err != nil {
		return err
	}
	return s.show(c, page)
}

func (s *server) record(c echo.Context) error {
	g, err := s.loadGame(c, db.AllTurns)
	if err != nil {
		return err
	}
	return sendRecord(c, g)
}

func sendRecord(c echo.Context, g match.Game) error {
	c.Response().Header().Set("Content-Disposition", `inline; filename="tavla-`+string(g.ID)+`.txt"`)
	return c.String(http.StatusOK, record.Of(g).String())
}
