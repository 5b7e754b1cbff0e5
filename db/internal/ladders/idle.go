package ladders

import (
	"context"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
)

// A player who has had no game for idleTime sinks a place, and another after each sinkTime.
const idleTime, sinkTime = 14 * game.Day, 7 * game.Day

// markActive notes that a player is not idle.
func markActive(ctx context.Context, t *store.Tx, id model.ClubID, player account.ID) error {
	return t.SetSinking(ctx, query.SetSinkingParams{
		ClubID: id, PlayerID: player, SinksAt: t.Now + idleTime.Milliseconds(),
	})
}

// Sink moves an idle player down one place, unless the player below is idle too. It does not move a player on vacation,
// nor the top player, who has nobody to challenge.
func Sink(ctx context.Context, t *store.Tx, due query.Rung) error {
	id, player := due.ClubID, due.PlayerID
	rung, err := t.Rung(ctx, query.RungParams{ClubID: id, PlayerID: player})
	if err != nil || rung.SinksAt > t.Now {
		return store.OrMissing(err, nil)
	}
	inPlay, _, err := gamesOn(ctx, t.Queries, id, player)
	if err != nil {
		return err
	}
	pair, err := t.Rungs(ctx, query.RungsParams{ClubID: id, Highest: rung.Place, Lowest: rung.Place + 1})
	if err != nil {
		return err
	}
	if len(inPlay) > 0 || rung.Place == 1 || pair[0].Player.AwayUntil > t.Now {
		return markActive(ctx, t, id, player)
	}
	err = t.SetSinking(ctx, query.SetSinkingParams{
		ClubID: id, PlayerID: player, SinksAt: t.Now + sinkTime.Milliseconds(), Idle: true,
	})
	if err != nil || len(pair) < 2 || pair[1].Idle {
		return err
	}
	if err := raise(ctx, t, id, pair[1].Player.ID, rung.Place+1, rung.Place); err != nil {
		return err
	}
	return t.Tell(ctx, game.CompetitionID(id), model.Sank, 0, player)
}
