package games

import (
	"context"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/engine/game"
)

// Cause says why a player leaves a game early.
type Cause int

const (
	// Voluntary is for a player who withdraws from a tournament or a club, or whose account is erased.
	Voluntary Cause = iota
	// Forced is for a player whom a moderator suspends, or whom an organiser or an admin removes.
	Forced
)

// Leave ends a game, and its match, that a player will not finish. A player who is Forced out is ousted.
// Otherwise they forfeit a competition's game, concede any other that is under way, and abort the rest.
// If the game's time has already run out, it ends by that instead.
func Leave(ctx context.Context, t *store.Tx, g Stored, player account.ID, cause Cause) error {
	seat := g.SeatOf(player)
	if timeout, expired := g.Game.Expire(t.ClockTime(g.PublicID)); expired {
		return Save(ctx, t, g, timeout)
	}
	if cause == Forced {
		return Save(ctx, t, g, g.Game.Oust(seat, t.Time()))
	}
	if g.Game.Binding {
		return Save(ctx, t, g, g.Game.Forfeit(seat, t.Time()))
	}
	var action game.Action = game.Abort{}
	if g.Game.UnderWay() {
		action = game.Concede{}
	}
	change, err := g.Game.Apply(seat, action, g.History(ctx, t.Queries), t.Time())
	if err != nil {
		return err
	}
	return Save(ctx, t, g, change)
}

// LeaveAll leaves each of a player's games in play.
func LeaveAll(ctx context.Context, t *store.Tx, player account.ID, cause Cause) error {
	inPlay, err := InPlay(ctx, t.Queries, player)
	if err != nil {
		return err
	}
	for _, g := range inPlay {
		if err := Leave(ctx, t, g, player, cause); err != nil {
			return err
		}
	}
	return nil
}
