package players

import (
	"context"
	"net/url"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/handlers/forms"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	"zarsiztavla/views/paths"
	view "zarsiztavla/views/players"
)

const (
	// searchLength and leadersLength are how many players a search and a leaderboard list.
	searchLength  = 20
	leadersLength = 100
	// publicLength is how many games, and how many tournaments, a profile lists.
	publicLength = 20
)

// namedPlayer is the name in the path. One that cannot be read is nobody's.
func namedPlayer(c echo.Context) string {
	name, _ := url.PathUnescape(c.Param("name"))
	return name
}

func (s *server) profile(c echo.Context) error {
	chart, err := forms.Page(c, "chart", model.ChartLength)
	if err != nil {
		return err
	}
	p, err := s.DB.Players.ProfileAt(c.Request().Context(), account.KeyOf(namedPlayer(c)), request.Player(c).ID, chart)
	if err != nil {
		return err
	}
	if p.Public, err = s.DB.Games.PublicGames(c.Request().Context(), p.ID, publicLength); err != nil {
		return err
	}
	p.Won, err = s.DB.Tournaments.TournamentsWon(c.Request().Context(), p.ID, request.Player(c).ID, publicLength)
	if err != nil {
		return err
	}
	if p.Level == 0 {
		if p.Form, err = s.form(c, p.ID); err != nil {
			return err
		}
	}
	p.Online = p.Followed && s.Presence.Online(p.ID, s.Now())
	return s.Show(c, view.Profile(p))
}

func (s *server) search(c echo.Context) error {
	typed := c.QueryParam("q")
	found, err := s.DB.Players.Search(c.Request().Context(), request.Player(c).ID, account.KeyOf(typed), searchLength)
	switch {
	case err != nil:
		return err
	case request.FromHTMX(c):
		return s.Show(c, view.Found(typed, found))
	default:
		return s.Show(c, view.Search(typed, found))
	}
}

func (s *server) leaderboard(c echo.Context) error {
	board := model.Leaderboard{Live: c.QueryParam("pace") == "live", Bots: c.QueryParam("bots") == "on"}
	leaders, err := s.DB.Players.Leaderboard(c.Request().Context(), board, leadersLength)
	if err != nil {
		return err
	}
	return s.Show(c, view.Leaderboard(board, leaders))
}

func (s *server) following(c echo.Context) error {
	page, err := forms.Page(c, "page", web.PageLength)
	if err != nil {
		return err
	}
	followed, err := s.Followed(c, page)
	if err != nil {
		return err
	}
	return s.Show(c, view.Following(followed))
}

// relate blocks or follows a player, or undoes that.
func relate(how func(context.Context, account.ID, account.Key) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		if err := how(c.Request().Context(), request.Player(c).ID, account.KeyOf(namedPlayer(c))); err != nil {
			return err
		}
		return web.Redirect(c, paths.Profile(namedPlayer(c)))
	}
}
