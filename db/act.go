package db

import (
	"context"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/results"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/engine/game"
)

// Caller is what a request tells the database of itself.
type Caller = store.Caller

// WithCaller names the request that ctx belongs to.
func WithCaller(ctx context.Context, caller Caller) context.Context {
	return store.WithCaller(ctx, caller)
}

// Arrive notes that an action in a game has come, and returns the time for Caller.Arrived. Until done is called,
// the game is not ended by a deadline that falls after that time.
func (d *DB) Arrive(id game.ID) (at time.Time, done func()) { return d.core.Arrive(id) }

// Seated reports whether a player has a seat in a game.
func (d *DB) Seated(ctx context.Context, id game.ID, player account.ID) (bool, error) {
	g, err := games.Load(store.Uncancelled(ctx), d.core.Reader, id)
	return err == nil && g.SeatOf(player) != game.Spectator, err
}

// Act carries out a player's action in a game. Everything that follows from it, including a tournament's
// or a ladder's result, goes into one commit, which is on disk when Act returns nil.
// If the game's time had run out when the action arrived, Act stores the timeout instead and returns games.ErrTooLate.
func (d *DB) Act(ctx context.Context, id game.ID, by account.ID, action game.Action) error {
	caller, fromRequest := store.CallerOf(ctx)
	arrived := caller.Arrived
	if arrived.IsZero() {
		var done func()
		arrived, done = d.Arrive(id)
		defer done()
	}
	if caller.Ahead || !fromRequest {
		ctx = store.Urgently(ctx)
	}
	late := false
	err := results.Write(ctx, d.core, func(ctx context.Context, t *store.Tx) error {
		g, seat, err := games.LoadSeat(ctx, t.Queries, id, by)
		if err != nil {
			return err
		}
		if _, late = g.Game.Expire(arrived); late {
			return games.CheckClocks(ctx, t, id) // It ends nothing if an action that came in time is still waiting.
		}
		change, err := g.Game.ApplyArrived(seat, action, g.History(ctx, t.Queries), arrived, t.Time())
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
