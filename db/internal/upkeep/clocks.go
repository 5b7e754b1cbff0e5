// Package upkeep is the work that time brings: timeouts, reminders, clearing away and certificates.
package upkeep

import (
	"context"
	"errors"

	"zarsiztavla/db/internal/challenges"
	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/store"
)

// Store is the part of db.DB that this package provides.
type Store struct{ *store.DB }

// KeepTime ends the games and challenges whose time has run out, and sends the
// reminders that are due. A game that fails holds up no other.
func (s Store) KeepTime(ctx context.Context) error {
	now := s.Now().UnixMilli()
	late, lateErr := s.Reader.LateGames(ctx, now)
	due, dueErr := s.Reader.RemindedGames(ctx, now)
	lapsed, lapsedErr := s.Reader.ExpiredChallenges(ctx, now)
	failures := errors.Join(lateErr, dueErr, lapsedErr)
	for _, id := range append(late, due...) {
		failures = errors.Join(failures, s.Write(ctx, func(ctx context.Context, t *store.Tx) error { return games.CheckClocks(ctx, t, id) }))
	}
	for _, row := range lapsed {
		failures = errors.Join(failures, s.Write(ctx, func(ctx context.Context, t *store.Tx) error { return challenges.Expire(ctx, t, row.ID) }))
	}
	return failures
}
