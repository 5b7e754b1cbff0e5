package handlers

import (
	"context"
	"net/url"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/views"
)

// How many players a search lists, and the leaderboard.
const (
	searchLength  = 20
	leadersLength = 100
)

// namedPlayer is the name in the path. One that cannot be read is nobody's.
func namedPlayer(c echo.Context) string {
	name, _ := url.PathUnescape(c.Param("name"))
	return name
}

func (s *server) profile(c echo.Context) error {
	p, err := s.db.Profile(c.Request().Context(), account.KeyOf(namedPlayer(c)), playerOf(c).ID)
	if err != nil {
		return err
	}
	return s.show(c, views.Profile(p))
}

func (s *server) search(c echo.Context) error {
	typed := c.QueryParam("q")
	found, err := s.db.SearchFor(c.Request().Context(), playerOf(c).ID, account.KeyOf(typed), searchLength)
	switch {
	case err != nil:
		return err
	case fromHTMX(c):
		return s.show(c, views.Found(typed, found))
	default:
		return s.show(c, views.Search(typed, found))
	}
}

func (s *server) leaderboard(c echo.Context) error {
	leaders, err := s.db.Leaders(c.Request().Context(), leadersLength)
	if err != nil {
		return err
	}
	return s.show(c, views.Leaderboard(leaders))
}

// changeBlock blocks or unblocks a player.
func changeBlock(how func(context.Context, account.ID, account.Key) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		if err := how(c.Request().Context(), playerOf(c).ID, account.KeyOf(namedPlayer(c))); err != nil {
			return err
		}
		return redirect(c, views.ProfilePath(namedPlayer(c)))
	}
}
