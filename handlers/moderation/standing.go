package moderation

import (
	"github.com/labstack/echo/v4"

	"zarsiztavla/db/model"
	"zarsiztavla/handlers/web"
	view "zarsiztavla/views/moderation"
)

// standing is where a player reads what the moderators have done, and why.
func (s *server) standing(c echo.Context) error {
	acts, err := s.DB.Moderation.ToldActs(c.Request().Context(), web.Player(c).ID)
	if err != nil {
		return err
	}
	return s.Show(c, view.Standing(acts))
}

func (s *server) acknowledge(c echo.Context) error {
	act, err := web.RequiredNumber(c, "act")
	if err == nil {
		err = s.DB.Moderation.Acknowledge(c.Request().Context(), web.Player(c).ID, model.ModActionID(act))
	}
	if err != nil {
		return err
	}
	return web.Redirect(c, web.NextPath(c))
}
