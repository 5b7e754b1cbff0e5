package pages

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"zarsiztavla/handlers/forms"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	"zarsiztavla/views"
	"zarsiztavla/views/home"
	"zarsiztavla/views/study"
)

func (s *server) welcome(c echo.Context) error {
	featured, err := s.featured(c)
	if err != nil {
		return err
	}
	return s.Show(c, home.Welcome(featured))
}

func (s *server) home(c echo.Context) error {
	ctx, player := c.Request().Context(), request.Player(c)
	if player.ID == 0 {
		return s.welcome(c)
	}
	page, err := forms.Page(c, "page", web.PageLength)
	if err != nil {
		return err
	}
	games, err := s.DB.Games.OpenGamesPage(ctx, player.ID, page)
	if err != nil {
		return err
	}
	if len(games.Entries) == 0 && page.Number > 1 { // Its games have ended.
		return web.Redirect(c, "/")
	}
	challenges, err := s.DB.Challenges.OpenChallenges(ctx, player.ID)
	if err != nil {
		return err
	}
	achievements, err := s.Achievements(c)
	if err != nil {
		return err
	}
	overview := home.Overview{Games: games, Challenges: challenges, Achievements: achievements}
	return s.Show(c, home.Home(overview, player.Vacation, s.Now()))
}

// offline is the page that the service worker keeps. It is the same for everyone.
func offline(c echo.Context) error {
	c.Response().Header().Set("Content-Type", echo.MIMETextHTMLCharsetUTF8)
	return views.Offline(c.Request().Context(), c.Response(), request.Language(c))
}

func (s *server) rules(c echo.Context) error { return s.Show(c, study.Rules()) }

func (s *server) about(c echo.Context) error { return s.Show(c, home.About(s.Operator, s.Contact)) }

// robots keeps crawlers out of the pages that have no end. Games stay open to them, since
// chat programs obey it when they fetch a preview.
func robots(c echo.Context) error {
	return c.String(http.StatusOK,
		"User-agent: *\nDisallow: /analysis\nDisallow: /editor\nDisallow: /local/\nDisallow: /*/retry\n")
}

func manifest(c echo.Context) error {
	text, err := views.Manifest(request.Language(c))
	if err != nil {
		return err
	}
	return c.Blob(http.StatusOK, "application/manifest+json", text)
}
