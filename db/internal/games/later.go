package games

import (
	"context"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/club"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/engine/match"
)

// PutOff keeps a game from being the player's next, for a while or until it moves. It returns the
// one that then is, if any.
func (s Store) PutOff(ctx context.Context, id match.ID, by account.ID) (match.ID, error) {
	return store.Written(ctx, s.DB, func(ctx context.Context, t *store.Tx) (match.ID, error) {
		g, seat, err := LoadSeat(ctx, t.Queries, id, by)
		if err != nil {
			return "", err
		}
		t.WakePlayers(by)
		until := g.Match.PutOffUntil(seat, t.Time()).UnixMilli()
		if err := t.PutOff(ctx, query.PutOffParams{GameID: g.ID, Seat: seat, LaterUntil: until, LaterRev: g.Rev}); err != nil {
			return "", err
		}
		return g.NextWaiting(ctx, t.Queries, by, t.Time())
	})
}

// NextWaiting is the most urgent of a player's other games in which a person waits for their turn or their
// answer, and which is not put off, if any.
func (g Stored) NextWaiting(ctx context.Context, q *query.Queries, player account.ID, now time.Time) (match.ID, error) {
	next, err := q.NextWaiting(ctx, query.NextWaitingParams{PlayerID: player, GameID: g.ID, Now: now.UnixMilli()})
	return next, store.OrMissing(err, nil)
}

// Marks has those of each of a player's games in play.
func (s Store) Marks(ctx context.Context, player account.ID) (map[match.ID]club.Marks, error) {
	rows, err := s.Reader.SeatMarks(ctx, query.SeatMarksParams{PlayerID: player, Now: s.Now().UnixMilli()})
	marks := map[match.ID]club.Marks{}
	for _, row := range rows {
		marks[row.PublicID] = club.Marks{Message: row.Message, PutOff: row.PutOff}
	}
	return marks, err
}
