package handlers

import (
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/db/club"
)

func (s *server) subscribe(c echo.Context) error {
	subscription := club.Subscription{
		Endpoint: c.FormValue("endpoint"), Key: strings.TrimRight(c.FormValue("p256dh"), "="), Secret: strings.TrimRight(c.FormValue("auth"), "="),
		Language: account.Choice(languageOf(c)), Host: c.Request().Host,
	}
	if err := s.db.Subscribe(c.Request().Context(), cookieValue(c, sessionCookie), subscription); err != nil {
		return err
	}
	return c.NoContent(http.StatusNoContent)
}

func (s *server) unsubscribe(c echo.Context) error {
	if err := s.db.Unsubscribe(c.Request().Context(), cookieValue(c, sessionCookie)); err != nil {
		return err
	}
	return c.NoContent(http.StatusNoContent)
}
