package players

import (
	"context"

	"zarsiztavla/db/internal/policy"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
)

// Leaderboard lists up to most of a board's active players by rating, the unranked ones last.
func (s Store) Leaderboard(ctx context.Context, board model.Leaderboard, most int) ([]model.Person, error) {
	wanted := query.LeadersParams{
		Since: s.db.Now().Add(-policy.ActiveTime).UnixMilli(), Bot: board.Bots, Most: int64(most),
	}
	if board.Live {
		rows, err := s.db.Reader.LiveLeaders(ctx, query.LiveLeadersParams(wanted))
		return store.Map(rows, s.livePersonOf), err
	}
	rows, err := s.db.Reader.Leaders(ctx, wanted)
	return store.Map(rows, s.personOf), err
}
