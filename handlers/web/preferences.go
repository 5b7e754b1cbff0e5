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
