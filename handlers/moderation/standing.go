package moderation

import (
	"github.com/labstack/echo/v4"

	"zarsiztavla/db/model"
	"zarsiztavla/handlers/forms"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	view "zarsiztavla/views/moderation"
)

// standing is where a player reads what the moderators have done, and why.
func (s *server) standing(c echo.Context) error {
	acts, err := s.DB.Moderation.ToldActs(c.Request().Context(), request.Player(c).ID)
	if err != nil {
		return err
	}
	return s.Show(c, view.OwnSanctions(acts))
}

func (s *server) acknowledge(c echo.Context) error {
	act, err := forms.RequiredNumber(c, "act")
	if err != nil {
		return err
	}
	err = s.DB.Moderation.Acknowledge(c.Request().Context(), request.Player(c).ID, model.ModActionID(act))
	if err != nil {
		return err
	}
	return web.Redirect(c, request.NextPath(c))
}
