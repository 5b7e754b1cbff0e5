package games

import (
	"context"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/engine/game"
)

// competitionSeenBy is the game's competition, or none if the viewer is a stranger to its private club. Anyone who
// has a game's link can watch it, and the competition would lead them on to the club's name and players.
func (g Stored) competitionSeenBy(
	ctx context.Context, q *query.Queries, viewer account.ID, now time.Time,
) (game.Competition, error) {
	if g.CompetitionID == "" || g.Public || g.SeatOf(viewer) != game.Spectator {
		return g.Competition(), nil
	}
	sees, err := players.SeesCompetition(ctx, q, g.Competition(), viewer, now)
	if err != nil || !sees {
		return game.Competition{}, err
	}
	return g.Competition(), nil
}
