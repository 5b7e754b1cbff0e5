// Package upkeep is the work that time brings: timeouts, reminders, clearing away and certificates.
package upkeep

import (
	"context"
	"errors"

	"golang.org/x/sync/errgroup"

	"zarsiztavla/db/internal/challenges"
	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/results"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/internal/tournaments"
	"zarsiztavla/engine/game"
)

// Store has this package's reads and writes. It is the field Upkeep of db.DB.
type Store struct{ db *store.DB }

// NewStore makes a Store on an open database.
func NewStore(db *store.DB) Store { return Store{db} }

// KeepTime ends the games and challenges whose time has run out, and sends the
// reminders that are due. It keeps the tournaments' dates too. One that fails holds up no other.
func (s Store) KeepTime(ctx context.Context) error {
	now := s.db.Now().UnixMilli()
	late, lateErr := s.db.Reader.LateGames(ctx, now)
	due, dueErr := s.db.Reader.RemindedGames(ctx, now)
	lapsed, lapsedErr := s.db.Reader.ExpiredChallenges(ctx, now)
	failures := errors.Join(lateErr, dueErr, lapsedErr, s.checkClocks(ctx, append(late, due...)), s.keepTournaments(ctx))
	for _, row := range lapsed {
		failures = errors.Join(failures, results.Write(ctx, s.db, func(ctx context.Context, t *store.Tx) error { return challenges.Expire(ctx, t, row.ID) }))
	}
	return failures
}

// KeepLiveTime ends the live games whose time has run out. While there are any in play, it must be
// called several times a second, and notes that the site is running. At other times it only reads.
// It also ends the breaks between live rounds on time.
func (s Store) KeepLiveTime(ctx context.Context) error {
	return errors.Join(s.keepLiveClocks(ctx), s.keepTournaments(ctx))
}

func (s Store) keepTournaments(ctx context.Context) error {
	due, err := s.db.Reader.DueTournaments(ctx, s.db.Now().UnixMilli())
	for _, id := range due {
		err = errors.Join(err, results.Write(ctx, s.db, func(ctx context.Context, t *store.Tx) error { return tournaments.KeepTime(ctx, t, id) }))
	}
	return err
}

func (s Store) keepLiveClocks(ctx context.Context) error {
	next, err := s.db.Reader.NextLiveDeadline(ctx)
	if err != nil {
		return store.OrMissing(err, nil)
	}
	now := s.db.Now().UnixMilli()
	alive, err := s.db.Reader.AliveAt(ctx)
	if err == nil && now-alive >= store.Beat.Milliseconds() {
		err = s.db.Alive(ctx, store.WhileRunning)
	}
	if err != nil || next > now {
		return err
	}
	late, err := s.db.Reader.LateGames(ctx, now)
	return errors.Join(err, s.checkClocks(ctx, late))
}

// checkClocks has many games share each commit, so that the last of them is not late.
func (s Store) checkClocks(ctx context.Context, ids []game.ID) error {
	var all errgroup.Group
	all.SetLimit(64)
	for _, id := range ids {
		all.Go(func() error {
			return results.Write(ctx, s.db, func(ctx context.Context, t *store.Tx) error { return games.CheckClocks(ctx, t, id) })
		})
	}
	return all.Wait()
}
