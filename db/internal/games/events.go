package games

import (
	"context"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/engine/game"
)

// eventSeenBy is the game's event, or none if the viewer is a stranger to its private club. Anyone who has a
// game's link can watch it, and the event would lead them on to the club's name and players.
func (g Stored) eventSeenBy(
	ctx context.Context, q *query.Queries, viewer account.ID, now time.Time,
) (game.Competition, error) {
	if g.EventID == "" || g.Public || g.SeatOf(viewer) != game.Spectator {
		return g.Competition(), nil
	}
	sees, err := players.SeesEvent(ctx, q, g.Competition(), viewer, now)
	if err != nil || !sees {
		return game.Competition{}, err
	}
	return g.Competition(), nil
}
