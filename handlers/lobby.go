package handlers

import (
	"github.com/labstack/echo/v4"

	"zarsiztavla/db"
	"zarsiztavla/db/account"
	"zarsiztavla/engine/match"
	"zarsiztavla/views"
)

// lobbyLength is how many challenges the lobby shows.
const lobbyLength = 100

func (s *server) lobbyPage(c echo.Context, terms match.Terms, problem string) (views.Page, error) {
	listed, err := s.db.Listed(c.Request().Context(), playerOf(c).ID, lobbyLength)
	return views.Lobby(listed, terms, problem), err
}

func (s *server) lobby(c echo.Context) error {
	page, err := s.lobbyPage(c, views.RememberedTerms(preferencesOf(c), account.LobbyTerms), "")
	if err != nil {
		return err
	}
	return s.show(c, page)
}

func (s *server) seek(c echo.Context) error {
	terms, err := s.readTerms(c, account.LobbyTerms)
	var found db.Pairing
	if err == nil {
		found, err = s.db.Seek(c.Request().Context(), playerOf(c).ID, terms)
	}
	switch {
	case err != nil:
		return s.refuseWith(c, err, func(problem string) (views.Page, error) { return s.lobbyPage(c, terms, problem) })
	case found.Game != "":
		return redirect(c, views.GamePath(found.Game))
	default:
		return redirect(c, views.ChallengePath(found.Challenge))
	}
}
