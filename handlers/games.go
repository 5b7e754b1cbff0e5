package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db"
	"zarsiztavla/db/club"
	"zarsiztavla/engine/match"
	"zarsiztavla/engine/record"
	"zarsiztavla/views"
)

// A game in play lists only its latest turns and messages, so that its page costs
// the same however long it has run.
const (
	recentTurns    = 6
	recentMessages = 20
)

func gameID(c echo.Context) match.ID { return match.ID(c.Param("id")) }

func (s *server) loadGame(c echo.Context, turns int) (match.Game, error) {
	return s.db.Game(c.Request().Context(), gameID(c), playerOf(c).ID, turns)
}

func showsAll(c echo.Context) bool { return c.QueryParam("show") == "all" }

func (s *server) loadTable(c echo.Context) (db.Table, error) {
	turns, messages := recentTurns, recentMessages
	if showsAll(c) {
		turns, messages = db.All, db.All
	}
	table, err := s.db.Table(c.Request().Context(), gameID(c), playerOf(c).ID, turns, messages)
	table.Company.Present = s.presence.Here(club.Watcher{Game: table.ID, Player: table.Opponent})
	return table, err
}

// seeTable also notes that the reader has seen the game.
func (s *server) seeTable(c echo.Context) (db.Table, error) {
	table, err := s.loadTable(c)
	if err == nil && shown(c) {
		err = noted(s.db.See(c.Request().Context(), table))
	}
	return table, err
}

func (s *server) gamePage(c echo.Context, form views.Form) (views.Page, error) {
	table, err := s.seeTable(c)
	if err != nil {
		return views.Page{}, err
	}
	return views.Game(table.Game, table.Company, form, s.now(), showsAll(c)), nil
}

func (s *server) showGame(c echo.Context, form views.Form) error {
	page, err := s.gamePage(c, form)
	if err != nil {
		return err
	}
	return s.show(c, page)
}

func (s *server) record(c echo.Context) error {
	g, err := s.loadGame(c, db.All)
	if err != nil {
		return err
	}
	return sendRecord(c, g.ID, record.Of(g).String())
}

func sendRecord(c echo.Context, id match.ID, text string) error {
	c.Response().Header().Set("Content-Disposition", `inline; filename="tavla-`+string(id)+`.txt"`)
	return c.String(http.StatusOK, text)
}
