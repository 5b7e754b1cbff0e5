package pages

import (
	"errors"
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/handlers/web"
	"zarsiztavla/views"
	"zarsiztavla/views/home"
	"zarsiztavla/views/study"
)

// How many games /watch lists, and among how many the front page finds one to show.
const (
	watchLength = 50
	candidates  = 12
	// homeTournaments is how many of a player's the front page lists.
	homeTournaments = 5
)

func (s *server) home(c echo.Context) error {
	ctx, player := c.Request().Context(), web.Player(c)
	featured, err := s.featured(c)
	if err != nil {
		return err
	}
	if player.ID == 0 {
		return s.Show(c, home.Welcome(featured))
	}
	games, gamesErr := s.DB.Games.OpenGames(ctx, player.ID)
	marks, marksErr := s.DB.Games.Marks(ctx, player.ID)
	challenges, challengesErr := s.DB.Challenges.OpenChallenges(ctx, player.ID)
	followed, followedErr := s.Followed(c)
	tournaments, tournamentsErr := s.DB.Tournaments.TournamentsOf(ctx, player.ID, homeTournaments)
	if err := errors.Join(gamesErr, tournamentsErr, marksErr, challengesErr, followedErr); err != nil {
		return err
	}
	overview := home.Overview{Games: games, Marks: marks, Challenges: challenges, Followed: followed, Featured: featured}
	overview.Tournaments = slices.DeleteFunc(tournaments, func(t model.Tournament) bool { return t.Stage.Over() })
	return s.Show(c, home.Home(overview, player.Vacation, s.Now()))
}

// featured is a public game of other people's that has begun, or the zero Game.
func (s *server) featured(c echo.Context) (game.Snapshot, error) {
	games, err := s.DB.Games.GamesToWatch(c.Request().Context(), candidates)
	for _, g := range games {
		if g.Started() && !slices.Contains(g.Names[:], string(web.Player(c).Name)) {
			return g, err
		}
	}
	return game.Snapshot{}, err
}

func (s *server) watch(c echo.Context) error {
	games, err := s.DB.Games.GamesToWatch(c.Request().Context(), watchLength)
	if err != nil {
		return err
	}
	return s.Show(c, home.Watch(games))
}

// offline is the page that the service worker keeps. It is the same for everyone.
func offline(c echo.Context) error {
	c.Response().Header().Set("Content-Type", echo.MIMETextHTMLCharsetUTF8)
	return views.Offline(c.Request().Context(), c.Response(), web.Language(c))
}

func (s *server) rules(c echo.Context) error { return s.Show(c, study.Rules()) }

func (s *server) about(c echo.Context) error { return s.Show(c, home.About(s.Operator, s.Contact)) }

// robots keeps crawlers out of the pages that have no end. Games stay open to them, since
// chat programs obey it when they fetch a preview.
func robots(c echo.Context) error {
	return c.String(http.StatusOK, "User-agent: *\nDisallow: /analysis\nDisallow: /editor\nDisallow: /local/\nDisallow: /*/retry\n")
}

func manifest(c echo.Context) error {
	text, err := views.Manifest(web.Language(c))
	if err != nil {
		return err
	}
	return c.Blob(http.StatusOK, "application/manifest+json", text)
}
