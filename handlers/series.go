package handlers

import (
	"strings"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db"
	"zarsiztavla/engine/record"
	"zarsiztavla/views"
)

// series leads to the game that a match has come to.
func (s *server) series(c echo.Context) error {
	games, err := s.db.Series(c.Request().Context(), gameID(c), playerOf(c).ID, 0)
	if err != nil {
		return err
	}
	return redirect(c, views.GamePath(games[len(games)-1].ID))
}

func (s *server) seriesRecords(c echo.Context) error {
	games, err := s.db.Series(c.Request().Context(), gameID(c), playerOf(c).ID, db.All)
	if err != nil {
		return err
	}
	records := make([]string, len(games))
	for i, g := range games {
		records[i] = record.Of(g).String()
	}
	return sendRecord(c, gameID(c), strings.Join(records, "\n"))
}
