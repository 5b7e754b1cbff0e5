package web

import (
	"maps"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/views/i18n"
)

// Preferences is what the account has chosen, and for the rest, this browser.
func Preferences(c echo.Context) account.Preferences {
	chosen := account.RestorePreferences(Cookie(c, preferencesCookie))
	maps.Copy(chosen, Player(c).Preferences)
	return chosen
}

// Language is the reader's choice, or else the browser's.
func Language(c echo.Context) i18n.Language {
	return i18n.Match(string(Preferences(c).Of(account.Language)), c.Request().Header.Get("Accept-Language"))
}

// KeepPreferences changes some for this browser, and for the account if there is one.
func (s *Site) KeepPreferences(c echo.Context, changes account.Preferences) error {
	if player := Player(c); player.ID != 0 {
		maps.Copy(player.Preferences, changes)
		if err := s.DB.Accounts.SetPreferences(c.Request().Context(), player.ID, player.Preferences); err != nil {
			return err
		}
	}
	chosen := Preferences(c)
	maps.Copy(chosen, changes)
	SetCookie(c, preferencesCookie, chosen.String(), Year)
	return nil
}

// progressCookie holds what has been solved with no account, until there is one to take it.
const progressCookie = "tavla_progress"

// Progress is a member's own, or else the browser's.
func Progress(c echo.Context) account.Progress {
	if player := Player(c); player.Kind == account.Member {
		return player.Progress
	}
	return account.RestoreProgress(Cookie(c, progressCookie))
}

// AddProgress keeps more of it, where Progress will find it.
func (s *Site) AddProgress(c echo.Context, more account.Progress) error {
	before, player := Progress(c), Player(c)
	switch {
	case before.And(more) == before:
		return nil
	case player.Kind == account.Member:
		return IgnoreOutage(s.DB.Accounts.AddProgress(c.Request().Context(), player.ID, more))
	default:
		SetCookie(c, progressCookie, before.And(more).String(), Year)
		return nil
	}
}

// AdoptProgress gives the browser's progress to the account that has just signed in.
func (s *Site) AdoptProgress(c echo.Context, id account.ID) error {
	text := Cookie(c, progressCookie)
	if text == "" {
		return nil
	}
	ClearCookie(c, progressCookie)
	return s.DB.Accounts.AddProgress(c.Request().Context(), id, account.RestoreProgress(text))
}
