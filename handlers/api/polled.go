package api

import (
	"context"
	"net/http"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/handlers/drawn"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/web"
)

// polledGame is a game that has been loaded and described once, for all the programs that ask for one revision.
// The description has no secret, and so is the same for its players.
type polledGame struct {
	snapshot game.Snapshot
	reply    Game
}

func (s *server) loadPolled(ctx context.Context, key drawn.Key[game.ID]) (*polledGame, int, error) {
	g, err := s.DB.Games.Watched(ctx, key.Thing, model.All, true)
	if err != nil {
		return nil, 0, err
	}
	const turnBytes = 40
	return &polledGame{g, GameOf(g, s.Now())}, web.SizeOfGame(g) + turnBytes*len(g.Turns), nil
}

func (s *server) game(c echo.Context) error {
	if err := s.AdmitVisitor(c); err != nil {
		return err
	}
	ctx, id := c.Request().Context(), request.GameID(c)
	revision, err := s.DB.Games.Revision(ctx, id, request.Player(c).ID)
	if err != nil {
		return err
	}
	g, err := s.polled.Get(ctx, drawn.Key[game.ID]{Thing: id, Revision: revision.Revision})
	if err != nil {
		return err
	}
	if playing := revision.Seated && !g.snapshot.Over(); !playing {
		if err := s.ChargeGame(c, g.snapshot); err != nil {
			return err
		}
	}
	reply := g.reply
	reply.Clock = clockReplyFor(g.snapshot, s.Now())
	return c.JSON(http.StatusOK, reply)
}
