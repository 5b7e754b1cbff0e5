package games

import (
	"context"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/engine/game"
)

// PutOff stops a game from being offered as the player's next, for a while or until it changes. It returns
// the game that is next instead, if any.
func (s Store) PutOff(ctx context.Context, id game.ID, by account.ID) (game.ID, error) {
	return store.Written(ctx, s.db, func(ctx context.Context, t *store.Tx) (game.ID, error) {
		g, seat, err := LoadSeat(ctx, t.Queries, id, by)
		if err != nil {
			return "", err
		}
		t.WakePlayers(by)
		until := g.Game.PutOffUntil(seat, t.Time()).UnixMilli()
		err = t.PutOff(ctx, query.PutOffParams{GameID: g.ID, Seat: seat, LaterUntil: until, LaterRev: g.Rev})
		if err != nil {
			return "", err
		}
		return g.NextWaiting(ctx, t.Queries, by, t.Time())
	})
}

// NextWaiting is the most urgent of a player's other games in which a person waits for their turn or their
// answer, and which is not put off, if any.
func (g Stored) NextWaiting(ctx context.Context, q *query.Queries, player account.ID, now time.Time) (game.ID, error) {
	next, err := q.NextWaiting(ctx, query.NextWaitingParams{PlayerID: player, GameID: g.ID, Now: now.UnixMilli()})
	return next, store.OrMissing(err, nil)
}
