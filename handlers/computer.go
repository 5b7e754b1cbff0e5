package handlers

import (
	"github.com/labstack/echo/v4"

	"zarsiztavla/engine/bot"
	"zarsiztavla/engine/match"
	"zarsiztavla/views"
)

// playComputer needs no account: a visitor becomes a guest.
func (s *server) playComputer(c echo.Context) error {
	level, err := match.ParseLevel(c.FormValue("bot"))
	if err != nil {
		return err
	}
	// Any of these would ask for a game other than the one that can be had.
	for _, option := range []string{"opponent", "days", "listed", "rated"} {
		if value := c.FormValue(option); value != "" && value != "0" {
			return fieldError{errNotOffered, option}
		}
	}
	if err := s.admitGuest(c); err != nil {
		return err
	}
	asker := playerOf(c).ID
	pick, afterTie := bot.Picks()
	game, player, err := s.db.PlayComputer(c.Request().Context(), asker, level, pick, afterTie)
	if err == nil && player != asker {
		err = s.startSession(c, player)
	}
	if err != nil {
		return err
	}
	return redirect(c, views.GamePath(game))
}
