package handlers

import (
	"github.com/labstack/echo/v4"

	"zarsiztavla/views"
)

// pageLength is how many entries a list shows before it links to older ones.
const pageLength = 50

func (s *server) home(c echo.Context) error {
	ctx, player := c.Request().Context(), playerOf(c).ID
	if player == 0 {
		return s.show(c, views.Welcome())
	}
	games, err := s.db.OpenGames(ctx, player)
	if err != nil {
		return err
	}
	challenges, err := s.db.OpenChallenges(ctx, player)
	if err != nil {
		return err
	}
	return s.show(c, views.Home(games, challenges, playerOf(c).Vacation, s.now()))
}

func (s *server) rules(c echo.Context) error { return s.show(c, views.Rules()) }
