package handlers

import (
	"github.com/labstack/echo/v4"

	"zarsiztavla/views"
	"zarsiztavla/views/i18n"
)

func (s *server) settings(c echo.Context) error {
	return s.show(c, views.Settings(views.SettingsState{PasswordChanged: c.QueryParam("changed") == "password"}))
}

func (s *server) changePassword(c echo.Context) error {
	id := playerOf(c).ID
	if err := s.db.ChangePassword(c.Request().Context(), id, password(c, "current"), password(c, "password")); err != nil {
		return s.refuse(c, err, func(problem string) views.Page {
			return views.Settings(views.SettingsState{PasswordProblem: problem})
		})
	}
	if err := s.startSession(c, id); err != nil {
		return err
	}
	return redirect(c, "/settings?changed=password")
}

func (s *server) renewRecoveryCode(c echo.Context) error {
	code, err := s.db.RenewRecoveryCode(c.Request().Context(), playerOf(c).ID, password(c, "current"))
	if err != nil {
		return s.refuse(c, err, func(problem string) views.Page {
			return views.Settings(views.SettingsState{CodeProblem: problem})
		})
	}
	showOnce(c, code)
	return redirect(c, "/settings")
}

// setLanguage keeps the choice with the browser, and with the account if any.
func (s *server) setLanguage(c echo.Context) error {
	chosen := i18n.Match(c.FormValue("language"))
	if string(chosen) != c.FormValue("language") {
		return fieldError{errNotOffered, c.FormValue("language")}
	}
	if id := playerOf(c).ID; id != 0 {
		if err := s.db.SetLanguage(c.Request().Context(), id, chosen.Tag()); err != nil {
			return err
		}
	}
	setCookie(c, languageCookie, string(chosen), year)
	return redirect(c, nextPath(c))
}
