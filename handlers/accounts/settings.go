package accounts

import (
	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/handlers/auth"
	"zarsiztavla/handlers/cookies"
	"zarsiztavla/handlers/failure"
	"zarsiztavla/handlers/forms"
	"zarsiztavla/handlers/ratelimit"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	view "zarsiztavla/views/accounts"
	"zarsiztavla/views/ui"
)

func (s *server) settingsPage(c echo.Context, problem string) (ui.Page, error) {
	blocked, err := s.DB.Accounts.Blocked(c.Request().Context(), request.Player(c).ID)
	if err != nil {
		return ui.Page{}, err
	}
	seekAlert, err := s.SeekAlert(c)
	if err != nil {
		return ui.Page{}, err
	}
	return view.Settings(view.SettingsState{
		PasswordChanged: c.QueryParam("changed") == "password",
		Deleted:         c.QueryParam("changed") == "deleted" && request.Player(c).ID == 0,
		Action:          c.Path(),
		Problem:         problem,
		Blocked:         blocked,
		SeekAlert:       seekAlert,
		Unblocked:       c.QueryParam("changed") == "block",
	}), nil
}

func (s *server) settings(c echo.Context) error {
	page, err := s.settingsPage(c, "")
	if err != nil {
		return err
	}
	return s.Show(c, page)
}

func (s *server) refuseSetting(c echo.Context, err error) error {
	return s.RefuseWith(c, err, func(problem string) (ui.Page, error) { return s.settingsPage(c, problem) })
}

func (s *server) changePassword(c echo.Context) error {
	id := request.Player(c).ID
	err := auth.Guess(c, s.Site, ratelimit.Key{Player: id}, func() error {
		return s.DB.Accounts.ChangePassword(c.Request().Context(), id, password(c, "current"), password(c, "password"))
	})
	if err != nil {
		return s.refuseSetting(c, err)
	}
	if err := auth.StartSession(c, s.Site, id); err != nil {
		return err
	}
	return web.Redirect(c, "/settings?changed=password")
}

func (s *server) renewRecoveryCode(c echo.Context) error {
	var code account.RecoveryCode
	err := auth.Guess(c, s.Site, ratelimit.Key{Player: request.Player(c).ID}, func() (err error) {
		code, err = s.DB.Accounts.RenewRecoveryCode(c.Request().Context(), request.Player(c).ID, password(c, "current"))
		return err
	})
	if err != nil {
		return s.refuseSetting(c, err)
	}
	cookies.ShowRecoveryCode(c, code)
	return web.Redirect(c, "/settings")
}

func (s *server) deleteAccount(c echo.Context) error {
	id := request.Player(c).ID
	err := auth.Guess(c, s.Site, ratelimit.Key{Player: id}, func() error {
		return s.DB.Accounts.DeleteAccount(c.Request().Context(), id, password(c, "current"))
	})
	if err != nil {
		return s.refuseSetting(c, err)
	}
	cookies.Clear(c, auth.SessionCookie)
	return web.Redirect(c, "/settings?changed=deleted")
}

func (s *server) beginVacation(c echo.Context) error {
	days, err := forms.RequiredNumber(c, "days")
	if err != nil {
		return s.refuseSetting(c, err)
	}
	err = s.DB.Games.BeginVacation(c.Request().Context(), request.Player(c).ID, days)
	if err != nil {
		return s.refuseSetting(c, err)
	}
	return web.Redirect(c, "/settings#vacation")
}

func (s *server) endVacation(c echo.Context) error {
	if err := s.DB.Games.EndVacation(c.Request().Context(), request.Player(c).ID); err != nil {
		return err
	}
	return web.Redirect(c, request.NextPath(c))
}

// setPreferences changes the preferences that the form names.
func (s *server) setPreferences(c echo.Context) error {
	changes, unknown := account.ReadPreferences(c.Request().PostForm)
	if len(unknown) > 0 {
		return failure.WithDetail(forms.ErrNotOffered, c.FormValue(string(unknown[0])))
	}
	if err := s.KeepPreferences(c, changes); err != nil {
		return err
	}
	return web.Redirect(c, request.NextPath(c))
}

// toPasswordForm is where a password manager sends its user to change a password.
func toPasswordForm(c echo.Context) error { return web.Redirect(c, "/settings#current") }
