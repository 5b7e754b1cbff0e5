package play

import (
	"strings"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/model"
	"zarsiztavla/engine/record"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	"zarsiztavla/views/paths"
)

// match redirects to the latest game of a match.
func (s *server) match(c echo.Context) error {
	games, err := s.DB.Games.Match(c.Request().Context(), request.GameID(c), request.Player(c).ID, 0)
	if err != nil {
		return err
	}
	return web.Redirect(c, paths.Game(games[len(games)-1].ID))
}

func (s *server) matchRecords(c echo.Context) error {
	games, err := s.DB.Games.Match(c.Request().Context(), request.GameID(c), request.Player(c).ID, model.All)
	if err != nil {
		return err
	}
	records := make([]string, len(games))
	for i, g := range games {
		if err := s.ChargeGame(c, g); err != nil {
			return err
		}
		records[i] = record.Of(g).String()
	}
	return web.SendRecord(c, request.GameID(c), strings.Join(records, "\n"))
}
