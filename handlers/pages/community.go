package pages

import (
	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/handlers/drawn"
	"zarsiztavla/handlers/request"
	"zarsiztavla/views/community"
)

func (s *server) community(c echo.Context) error {
	ctx := c.Request().Context()
	revision, err := s.DB.WatchListRevision(ctx)
	if err != nil {
		return err
	}
	var o community.Overview
	if o.Games, err = s.public.Get(ctx, drawn.Key[int]{Thing: candidates, Revision: revision}); err != nil {
		return err
	}
	if o.Lobby, err = s.Lobby(c); err != nil {
		return err
	}
	if request.Player(c).Kind == account.Member {
		if o.Followed, err = s.Followed(c, model.FirstPage(community.PreviewLength)); err != nil {
			return err
		}
	}
	return s.Show(c, community.Community(o))
}
