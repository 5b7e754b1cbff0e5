package admin

import (
	"errors"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/model"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
	view "zarsiztavla/views/admin"
	"zarsiztavla/views/paths"
	"zarsiztavla/views/ui"
)

func claimKey(c echo.Context) model.ClaimKey { return model.ClaimKey(c.FormValue("key")) }

// claimForm is where the link leads that a site with no admin prints as it starts.
func (s *server) claimForm(c echo.Context) error {
	if request.Player(c).Admin {
		return web.Redirect(c, paths.Admin)
	}
	err := s.DB.Moderation.CheckClaim(c.Request().Context(), claimKey(c))
	if errors.Is(err, model.ErrClaimKey) {
		return s.Show(c, view.SpentClaim())
	}
	if err != nil {
		return err
	}
	return s.Show(c, view.Claim(claimKey(c), ""))
}

func (s *server) claim(c echo.Context) error {
	again := func(problem string) ui.Page { return view.Claim(claimKey(c), problem) }
	if err := s.checkPassword(c); err != nil {
		return s.Refuse(c, err, again)
	}
	if err := s.DB.Moderation.Claim(c.Request().Context(), request.Player(c).ID, claimKey(c)); err != nil {
		return s.Refuse(c, err, again)
	}
	return web.Redirect(c, paths.Admin)
}
