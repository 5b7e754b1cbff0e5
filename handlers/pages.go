package handlers

import (
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db"
	"zarsiztavla/db/account"
	"zarsiztavla/engine/match"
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
	open, err := s.db.OpenChallenges(ctx, player)
	if err != nil {
		return err
	}
	challenges := make([]views.Challenge, len(open))
	for i, challenge := range open {
		challenges[i] = challengeView(challenge, player)
	}
	return s.show(c, views.Home(games, challenges))
}

func (s *server) rules(c echo.Context) error { return s.show(c, views.Rules()) }

func manifest(c echo.Context) error {
	text, err := views.Manifest(languageOf(c))
	if err != nil {
		return err
	}
	return c.Blob(http.StatusOK, "application/manifest+json", text)
}

func (s *server) profile(c echo.Context) error {
	name, err := url.PathUnescape(c.Param("name"))
	if err != nil {
		return db.ErrNotFound
	}
	p, err := s.db.Profile(c.Request().Context(), account.KeyOf(name))
	if err != nil {
		return err
	}
	return s.show(c, views.Profile(string(p.Name), p.Joined, p.Games))
}

func (s *server) history(c echo.Context) error {
	games, err := s.db.FinishedGames(c.Request().Context(), playerOf(c).ID, match.ID(c.QueryParam("before")), pageLength+1)
	if err != nil {
		return err
	}
	older := ""
	if len(games) > pageLength {
		games = games[:pageLength]
		older = "/history?before=" + string(games[pageLength-1].ID)
	}
	return s.show(c, views.History(games, older))
}
