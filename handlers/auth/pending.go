package auth

import (
	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/handlers/cookies"
	"zarsiztavla/handlers/failure"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
)

// GoOn answers a player who has just signed up or in. It sends the form that they did so for, or else leads to "next".
// If that form is refused, it leads back to the form's page, which says why.
func GoOn(c echo.Context, s *web.Site, id account.ID) error {
	pending := web.Pending(c)
	if pending == (web.PendingForm{}) {
		return web.Redirect(c, request.NextPath(c))
	}
	err := sendAs(c, s, pending, id)
	if err == nil {
		return nil
	}
	status, reason := failure.Explain(c, err)
	failure.Log(c, status, err)
	cookies.ShowRefusal(c, reason)
	return web.Redirect(c, pending.Page)
}

func sendAs(c echo.Context, s *web.Site, pending web.PendingForm, id account.ID) error {
	resent, err := pending.Resend(c)
	if err != nil {
		return err
	}
	player, err := s.DB.Player(c.Request().Context(), id)
	if err != nil {
		return err
	}
	request.SetPlayer(resent, player)
	if err := refuseSuspended(resent); err != nil {
		return err
	}
	return resent.Handler()(resent)
}
