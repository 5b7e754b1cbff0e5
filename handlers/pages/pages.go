package pages

import (
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/model"
	"zarsiztavla/handlers/forms"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	"zarsiztavla/views"
	"zarsiztavla/views/home"
	"zarsiztavla/views/study"
)

const (
	// homeTournaments is how many of a player's tournaments the front page lists.
	homeTournaments = 5
	// homeFollowed is how many it names of the followed players who are online.
	homeFollowed = 5
)

func (s *server) home(c echo.Context) error {
	ctx, player := c.Request().Context(), request.Player(c)
	featured, err := s.featured(c)
	if err != nil {
		return err
	}
	if player.ID == 0 {
		return s.Show(c, home.Welcome(featured))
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
	followed, err := s.Followed(c, model.FirstPage(homeFollowed))
	if err != nil {
		return err
	}
	tournaments, err := s.DB.Tournaments.TournamentsOf(ctx, player.ID, model.FirstPage(homeTournaments))
	if err != nil {
		return err
	}
	overview := home.Overview{Games: games, Challenges: challenges, Followed: followed, Featured: featured}
	overview.Tournaments = slices.DeleteFunc(tournaments.Entries, func(t model.Tournament) bool { return t.Stage.Over() })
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
