package notices

import (
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/handlers/auth"
	"zarsiztavla/handlers/cookies"
	"zarsiztavla/handlers/request"
)

func (s *server) subscribe(c echo.Context) error {
	subscription := model.Subscription{
		Endpoint: c.FormValue("endpoint"),
		Key:      strings.TrimRight(c.FormValue("p256dh"), "="),
		Secret:   strings.TrimRight(c.FormValue("auth"), "="),
		Language: account.Choice(request.Language(c)),
		Host:     c.Request().Host,
	}
	if err := s.DB.Inbox.Subscribe(c.Request().Context(), cookies.Get(c, auth.SessionCookie), subscription); err != nil {
		return err
	}
	return c.NoContent(http.StatusNoContent)
}

func (s *server) unsubscribe(c echo.Context) error {
	if err := s.DB.Inbox.Unsubscribe(c.Request().Context(), cookies.Get(c, auth.SessionCookie)); err != nil {
		return err
	}
	return c.NoContent(http.StatusNoContent)
}
