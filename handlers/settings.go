package handlers

import (
	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/views"
)

func (s *server) settingsPage(c echo.Context, problem string) (views.Page, error) {
	blocked, err := s.db.Blocked(c.Request().Context(), playerOf(c).ID)
	return views.Settings(views.SettingsState{
		PasswordChanged: c.QueryParam("changed") == "password", Deleted: c.QueryParam("changed") == "deleted" && playerOf(c).ID == 0,
		Action: c.Path(), Problem: problem, Blocked: blocked,
	}), err
}

func (s *server) settings(c echo.Context) error {
	page, err := s.settingsPage(c, "")
	if err != nil {
		return err
	}
	return s.show(c, page)
}

func (s *server) refuseSetting(c echo.Context, err error) error {
	return s.refuseWith(c, err, func(problem string) (views.Page, error) { return s.settingsPage(c, problem) })
}

func (s *server) changePassword(c echo.Context) error {
	id := playerOf(c).ID
	err := s.guess(c, spender{player: id}, func() error {
		return s.db.ChangePassword(c.Request().Context(), id, password(c, "current"), password(c, "password"))
	})
	if err != nil {
		return s.refuseSetting(c, err)
	}
	if err := s.startSession(c, id); err != nil {
		return err
	}
	return redirect(c, "/settings?changed=password")
}

func (s *server) renewRecoveryCode(c echo.Context) error {
	var code account.RecoveryCode
	err := s.guess(c, spender{player: playerOf(c).ID}, func() (err error) {
		code, err = s.db.RenewRecoveryCode(c.Request().Context(), playerOf(c).ID, password(c, "current"))
		return err
	})
	if err != nil {
		return s.refuseSetting(c, err)
	}
	showOnce(c, code)
	return redirect(c, "/settings")
}

func (s *server) deleteAccount(c echo.Context) error {
	id := playerOf(c).ID
	if err := s.guess(c, spender{player: id}, func() error { return s.db.DeleteAccount(c.Request().Context(), id, password(c, "current")) }); err != nil {
		return s.refuseSetting(c, err)
	}
	clearCookie(c, sessionCookie)
	return redirect(c, "/settings?changed=deleted")
}

func (s *server) beginVacation(c echo.Context) error {
	days, err := requiredNumber(c, "days")
	if err == nil {
		err = s.db.BeginVacation(c.Request().Context(), playerOf(c).ID, days)
	}
	if err != nil {
		return s.refuseSetting(c, err)
	}
	return redirect(c, "/settings#vacation")
}

func (s *server) endVacation(c echo.Context) error {
	if err := s.db.EndVacation(c.Request().Context(), playerOf(c).ID); err != nil {
		return err
	}
	return redirect(c, nextPath(c))
}
