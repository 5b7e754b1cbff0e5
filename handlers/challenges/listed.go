package challenges

import (
	"context"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/handlers/drawn"
	"zarsiztavla/handlers/request"
)

// list is the lobby, or its live seeks alone.
type list bool

const wholeLobby, liveSeeks list = false, true

// challengeBytes is about what a challenge takes in memory.
const challengeBytes = 500

func (s *server) loadList(ctx context.Context, which list, viewer account.ID) ([]model.Challenge, error) {
	if which == liveSeeks {
		return s.DB.Challenges.LiveSeeks(ctx, viewer)
	}
	return s.DB.Challenges.Listed(ctx, viewer, lobbyLength)
}

// loadShared is a list as a visitor sees it.
func (s *server) loadShared(ctx context.Context, key drawn.Key[list]) ([]model.Challenge, int, error) {
	listed, err := s.loadList(ctx, key.Thing, 0)
	return listed, len(listed) * challengeBytes, err
}

// listed is a list as the player sees it, which for most is the shared one. It must not be changed.
func (s *server) listed(c echo.Context, which list) ([]model.Challenge, error) {
	ctx, viewer := c.Request().Context(), request.Player(c).ID
	switch revision, apart, err := s.DB.LobbyRevision(ctx, viewer); {
	case err != nil:
		return nil, err
	case apart:
		return s.loadList(ctx, which, viewer)
	default:
		return s.lists.Get(ctx, drawn.Key[list]{Thing: which, Revision: revision})
	}
}
