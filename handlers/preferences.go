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
	if err := s.keepPreferences(c, changes); err != nil {
		return err
	}
	return redirect(c, nextPath(c))
}

// keepPreferences changes some for this browser, and for the account if there is one.
func (s *server) keepPreferences(c echo.Context, changes account.Preferences) error {
	if player := playerOf(c); player.ID != 0 {
		maps.Copy(player.Preferences, changes)
		if err := s.db.SetPreferences(c.Request().Context(), player.ID, player.Preferences); err != nil {
			return err
		}
	}
	chosen := preferencesOf(c)
	maps.Copy(chosen, changes)
	setCookie(c, preferencesCookie, chosen.String(), year)
	return nil
}
