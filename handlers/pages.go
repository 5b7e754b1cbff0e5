package handlers

import (
	"net/http"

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

func (s *server) health(c echo.Context) error {
	if err := s.db.Check(c.Request().Context()); err != nil {
		return err
	}
	return c.String(http.StatusOK, "ok\n")
}

// robots keeps crawlers out of the pages that have no end. Games stay open to them, since
// chat programs obey it when they fetch a preview.
func robots(c echo.Context) error {
	return c.String(http.StatusOK, "User-agent: *\nDisallow: /analysis\nDisallow: /local/\nDisallow: /*/retry\n")
}

func manifest(c echo.Context) error {
	text, err := views.Manifest(languageOf(c))
	if err != nil {
		return err
	}
	return c.Blob(http.StatusOK, "application/manifest+json", text)
}
