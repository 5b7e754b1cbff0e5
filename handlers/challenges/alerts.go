package challenges

import (
	"github.com/labstack/echo/v4"

	"zarsiztavla/handlers/forms"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
)

// setSeekAlert has the player told when someone wants a live game, or no longer.
func (s *server) setSeekAlert(c echo.Context) error {
	on, err := forms.Switch(c, "alert")
	if err != nil {
		return err
	}
	if err := s.DB.Challenges.SetSeekAlert(c.Request().Context(), request.Player(c).ID, on); err != nil {
		return err
	}
	if c.FormValue("next") == "" {
		return web.Redirect(c, "/lobby")
	}
	return web.Redirect(c, request.NextPath(c))
}
