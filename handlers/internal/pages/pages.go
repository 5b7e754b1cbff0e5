package pages

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"zarsiztavla/handlers/internal/web"
	"zarsiztavla/views"
)

func (s *server) home(c echo.Context) error {
	ctx, player := c.Request().Context(), web.Player(c).ID
	if player == 0 {
		return s.Show(c, views.Welcome())
	}
	games, err := s.DB.OpenGames(ctx, player)
	if err != nil {
		return err
	}
	challenges, err := s.DB.OpenChallenges(ctx, player)
	if err != nil {
		return err
	}
	return s.Show(c, views.Home(games, challenges, web.Player(c).Vacation, s.Now()))
}

func (s *server) rules(c echo.Context) error { return s.Show(c, views.Rules()) }

// robots keeps crawlers out of the pages that have no end. Games stay open to them, since
// chat programs obey it when they fetch a preview.
func robots(c echo.Context) error {
	return c.String(http.StatusOK, "User-agent: *\nDisallow: /analysis\nDisallow: /local/\nDisallow: /*/retry\n")
}

func manifest(c echo.Context) error {
	text, err := views.Manifest(web.Language(c))
	if err != nil {
		return err
	}
	return c.Blob(http.StatusOK, "application/manifest+json", text)
}
