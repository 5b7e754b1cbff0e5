// Package results passes the result of a finished game on to its tournament or its ladder, in the commit
// that ends the game.
package results

import (
	"context"

	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/ladders"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/internal/tournaments"
)

// Write is store.DB.Write for work that may end a game. It records the results after all of the work, because
// one write can end many games, and a tournament must know of them all before it pairs its next round.
//
// A plain store.DB.Write that ends a game of a tournament or a ladder fails, so no result can be lost.
func Write(ctx context.Context, db *store.DB, work func(context.Context, *store.Tx) error) error {
	return db.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		if err := work(ctx, t); err != nil {
			return err
		}
		return record(ctx, t)
	})
}

func record(ctx context.Context, t *store.Tx) error {
	ended, err := games.TakeUnrecorded(ctx, t)
	if err != nil {
		return err
	}
	var onLadders, inTournaments []games.Stored
	for _, g := range ended {
		if g.Competition().Ladder() {
			onLadders = append(onLadders, g)
		} else {
			inTournaments = append(inTournaments, g)
		}
	}
	if err := ladders.RecordResults(ctx, t, onLadders); err != nil {
		return err
	}
	return tournaments.RecordResults(ctx, t, inTournaments)
}
