package challenges

import (
	"github.com/labstack/echo/v4"

	"zarsiztavla/db"
	"zarsiztavla/db/account"
	"zarsiztavla/engine/match"
	"zarsiztavla/handlers/internal/web"
	"zarsiztavla/views"
)

// lobbyLength is how many challenges the lobby shows.
const lobbyLength = 100

func (s *server) lobbyPage(c echo.Context, terms match.Terms, problem string) (views.Page, error) {
	listed, err := s.DB.Listed(c.Request().Context(), web.Player(c).ID, lobbyLength)
	return views.Lobby(listed, terms, problem), err
}

func (s *server) lobby(c echo.Context) error {
	page, err := s.lobbyPage(c, views.RememberedTerms(web.Preferences(c), account.LobbyTerms), "")
	if err != nil {
		return err
	}
	return s.Show(c, page)
}

func (s *server) seek(c echo.Context) error {
	terms, err := s.ReadTerms(c, account.LobbyTerms)
	var found db.Pairing
	if err == nil {
		found, err = s.DB.Seek(c.Request().Context(), web.Player(c).ID, terms)
	}
	switch {
	case err != nil:
		return s.RefuseWith(c, err, func(problem string) (views.Page, error) { return s.lobbyPage(c, terms, problem) })
	case found.Game != "":
		return web.Redirect(c, views.GamePath(found.Game))
	default:
		return web.Redirect(c, views.ChallengePath(found.Challenge))
	}
}
