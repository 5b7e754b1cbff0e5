package web

import (
	"maps"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/handlers/cookies"
	"zarsiztavla/handlers/request"
)

// KeepPreferences stores changed preferences for this browser, and for the account if there is one.
func (s *Site) KeepPreferences(c echo.Context, changes account.Preferences) error {
	if player := request.Player(c); player.ID != 0 {
		maps.Copy(player.Preferences, changes)
		if err := s.DB.Accounts.SetPreferences(c.Request().Context(), player.ID, player.Preferences); err != nil {
			return err
		}
	}
	chosen := request.Preferences(c)
	maps.Copy(chosen, changes)
	cookies.Set(c, cookies.Preferences, chosen.String(), cookies.Year)
	return nil
}

// AddProgress stores what has just been solved, in a member's account or else in the browser.
func (s *Site) AddProgress(c echo.Context, more account.Progress) error {
	before, player := request.Progress(c), request.Player(c)
	switch {
	case before.And(more) == before:
		return nil
	case player.Kind == account.Member:
		return IgnoreOutage(s.DB.Accounts.AddProgress(c.Request().Context(), player.ID, more))
	default:
		cookies.Set(c, cookies.Progress, before.And(more).String(), cookies.Year)
		return nil
	}
}

// AdoptProgress gives the browser's progress to the account that has just signed in.
func (s *Site) AdoptProgress(c echo.Context, id account.ID) error {
	text := cookies.Get(c, cookies.Progress)
	if text == "" {
		return nil
	}
	cookies.Clear(c, cookies.Progress)
	return s.DB.Accounts.AddProgress(c.Request().Context(), id, account.RestoreProgress(text))
}
