package handlers

import (
	"maps"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/views/i18n"
)

// preferencesOf is what the account has chosen, and for the rest, this browser.
func preferencesOf(c echo.Context) account.Preferences {
	chosen := account.RestorePreferences(cookieValue(c, preferencesCookie))
	maps.Copy(chosen, playerOf(c).Preferences)
	return chosen
}

func languageOf(c echo.Context) i18n.Language {
	return i18n.Match(string(preferencesOf(c).Of(account.Language)), c.Request().Header.Get("Accept-Language"))
}

// setPreferences changes those that the form names.
func (s *server) setPreferences(c echo.Context) error {
	changes, unknown := account.ReadPreferences(c.Request().PostForm)
	if len(unknown) > 0 {
		return fieldError{errNotOffered, c.FormValue(string(unknown[0]))}
	}
	chosen := preferencesOf(c)
	maps.Copy(chosen, changes)
	if err := s.keepPreferences(c, playerOf(c).ID, chosen); err != nil {
		return err
	}
	return redirect(c, nextPath(c))
}

// keepPreferences stores them with the browser, and with the account if any.
func (s *server) keepPreferences(c echo.Context, id account.ID, chosen account.Preferences) error {
	setCookie(c, preferencesCookie, chosen.String(), year)
	if id == 0 {
		return nil
	}
	return s.db.SetPreferences(c.Request().Context(), id, chosen)
}
