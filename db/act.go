package db

import (
	"context"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/results"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/engine/game"
)

// Act carries out a player's action in a game. Everything that follows from it, including a tournament's
// or a ladder's result, goes into one commit, which is on disk when Act returns nil.
// If the game's time had already run out, Act stores the timeout instead and returns games.ErrTooLate.
func (d *DB) Act(ctx context.Context, id game.ID, by account.ID, action game.Action) error {
	late := false
	err := results.Write(ctx, d.core, func(ctx context.Context, t *store.Tx) error {
		g, seat, err := games.LoadSeat(ctx, t.Queries, id, by)
		if err != nil {
			return err
		}
		if timeout, expired := g.Game.Expire(t.Time()); expired {
			late = true
			return games.Save(ctx, t, g, timeout)
		}
		change, err := g.Game.Apply(seat, action, g.History(ctx, t.Queries), t.Time())
		if err != nil {
			return err
		}
		t.Actor = by
		t.WakePlayers(by)
		return games.Save(ctx, t, g, change)
	})
	if err != nil {
		return err
	}
	if late {
		return games.ErrTooLate
	}
	return nil
}
