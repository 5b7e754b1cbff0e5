package tournaments

import (
	"context"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"

	"zarsiztavla/engine/game"
	"zarsiztavla/handlers/drawn"
	view "zarsiztavla/views/tournaments"
)

// boardsAge is how long the leading boards are used before they are loaded again. A turn raises no tournament's
// revision.
const boardsAge = time.Second

// loadBoards loads games as a spectator sees them.
func (s *server) loadBoards(
	ctx context.Context, key drawn.Key[view.LeadingGames],
) (_ []game.Snapshot, size int, _ error) {
	const gameBytes = 2000
	var boards []game.Snapshot
	for _, id := range key.Thing {
		if id == "" {
			continue
		}
		g, err := s.DB.Games.Game(ctx, id, 0, 1)
		if err != nil {
			return nil, 0, err
		}
		boards = append(boards, g)
	}
	return boards, len(boards) * gameBytes, nil
}

// television is the page for a screen that a whole room watches. The key of its club's link opens it, so that nobody
// has to leave their account signed in there.
func (s *server) television(c echo.Context) error {
	viewer, err := s.invitedViewer(c)
	if err != nil {
		return err
	}
	shared, err := s.sharedTable(c, viewer, false)
	if err != nil {
		return err
	}
	boards, err := s.boards.Get(c.Request().Context(), drawn.Key[view.LeadingGames]{
		Thing:    shared.Table.LeadingGames(),
		Revision: viewer.Revision + "-" + strconv.FormatInt(s.Now().Truncate(boardsAge).Unix(), 10),
	})
	if err != nil {
		return err
	}
	return s.Show(c, view.Television(shared, viewer, boards))
}
