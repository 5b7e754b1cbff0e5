package upkeep

import (
	"context"

	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/ladders"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/internal/tournaments"
)

// Settle is store.DB's: it takes the games that a write has ended to their tournaments and ladders.
// It must end no game itself, since that one would not be settled.
func Settle(ctx context.Context, t *store.Tx) error {
	var onLadders, inRounds []games.Stored
	for _, id := range t.Ended {
		g, err := games.Load(ctx, t.Queries, id)
		if err != nil {
			return err
		}
		if g.Competition().Ladder() {
			onLadders = append(onLadders, g)
		} else {
			inRounds = append(inRounds, g)
		}
	}
	if err := ladders.Settle(ctx, t, onLadders); err != nil {
		return err
	}
	return tournaments.Settle(ctx, t, inRounds)
}
