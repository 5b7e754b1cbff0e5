package handlers

import (
	"github.com/labstack/echo/v4"

	"zarsiztavla/views"
)

func (s *server) settings(c echo.Context) error {
	return s.show(c, views.Settings(views.SettingsState{PasswordChanged: c.QueryParam("changed") == "password"}))
}

func settingsWith(problem string) views.Page {
	return views.Settings(views.SettingsState{Problem: problem})
}

func (s *server) changePassword(c echo.Context) error {
	id := playerOf(c).ID
	if err := s.db.ChangePassword(c.Request().Context(), id, password(c, "current"), password(c, "password")); err != nil {
		return s.refuse(c, err, settingsWith)
	}
	if err := s.startSession(c, id); err != nil {
		return err
	}
	return redirect(c, "/settings?changed=password")
}

func (s *server) renewRecoveryCode(c echo.Context) error {
	code, err := s.db.RenewRecoveryCode(c.Request().Context(), playerOf(c).ID, password(c, "current"))
	if err != nil {
		return s.refuse(c, err, settingsWith)
	}
	showOnce(c, code)
	return redirect(c, "/settings")
}
