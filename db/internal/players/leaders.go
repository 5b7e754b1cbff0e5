package players

import (
	"context"

	"zarsiztavla/db/club"
	"zarsiztavla/db/internal/policy"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
)

// Leaders lists up to most of the active people by rating, the unranked ones last.
func (s Store) Leaders(ctx context.Context, most int) ([]club.Person, error) {
	return s.Leaderboard(ctx, club.Board{}, most)
}

// Leaderboard is Leaders for any of the boards.
func (s Store) Leaderboard(ctx context.Context, board club.Board, most int) ([]club.Person, error) {
	wanted := query.LeadersParams{Since: s.Now().Add(-policy.ActiveTime).UnixMilli(), Bot: board.Bots, Most: int64(most)}
	if board.Live {
		rows, err := s.Reader.LiveLeaders(ctx, query.LiveLeadersParams(wanted))
		return store.Map(rows, s.livePersonOf), err
	}
	rows, err := s.Reader.Leaders(ctx, wanted)
	return store.Map(rows, s.personOf), err
}
