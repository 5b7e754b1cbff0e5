package api

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/engine/game"
	"zarsiztavla/handlers/request"
)

type meReply struct {
	Username account.Name `json:"username"`
	Waiting  []game.ID    `json:"waiting"`
	Playing  []game.ID    `json:"playing"`
	Unread   int          `json:"unread"`
}

func (s *server) me(c echo.Context) error {
	ctx, player := c.Request().Context(), request.Player(c)
	playing, waiting, err := s.DB.Games.OpenGameIDs(ctx, player.ID)
	if err != nil {
		return err
	}
	reply := meReply{Username: player.Name, Waiting: waiting, Playing: playing}
	if _, reply.Unread, err = s.DB.Inbox.Counts(ctx, player.ID); err != nil {
		return err
	}
	return c.JSON(http.StatusOK, reply)
}
