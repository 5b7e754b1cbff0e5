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

// KeepTime ends the games and challenges whose time has run out, sends the reminders that are due, starts and
// ends tournaments on their dates, and announces live seeks. These jobs are independent, so a failure in one does not
// stop the rest.
func (s Store) KeepTime(ctx context.Context) error {
	now := s.db.Now().UnixMilli()
	var failures error
	for _, job := range []func(context.Context, int64) error{
		s.endLateGames, s.sendReminders, s.keepTournaments, s.expireChallenges, s.announceSeeks,
	} {
		failures = errors.Join(failures, job(ctx, now))
	}
	return failures
}

func (s Store) endLateGames(ctx context.Context, now int64) error {
	late, err := s.db.Reader.LateGames(ctx, now)
	if err != nil {
		return err
	}
	return s.checkClocks(ctx, late)
}

func (s Store) sendReminders(ctx context.Context, now int64) error {
	due, err := s.db.Reader.RemindedGames(ctx, now)
	if err != nil {
		return err
	}
	return s.checkClocks(ctx, due)
}

func (s Store) expireChallenges(ctx context.Context, now int64) error {
	lapsed, err := s.db.Reader.ExpiredChallenges(ctx, now)
	if err != nil {
		return err
	}
	var failures error
	for _, row := range lapsed {
		err := s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error { return challenges.Expire(ctx, t, row.ID) })
		failures = errors.Join(failures, err)
	}
	return failures
}

func (s Store) announceSeeks(ctx context.Context, _ int64) error {
	return challenges.AnnounceSeeks(ctx, s.db)
}

// KeepLiveTime ends the live games whose time has run out. While there are any in play, it must be
// called several times a second, and notes that the site is running. At other times it only reads.
// It also ends the breaks between live rounds on time.
func (s Store) KeepLiveTime(ctx context.Context) error {
	now := s.db.Now().UnixMilli()
	var failures error
	for _, job := range []func(context.Context, int64) error{s.keepLiveClocks, s.keepTournaments} {
		failures = errors.Join(failures, job(ctx, now))
	}
	return failures
}

func (s Store) keepTournaments(ctx context.Context, now int64) error {
	due, err := s.db.Reader.DueTournaments(ctx, now)
	if err != nil {
		return err
	}
	var failures error
	for _, id := range due {
		err := results.Write(ctx, s.db, func(ctx context.Context, t *store.Tx) error {
			return tournaments.KeepTime(ctx, t, id)
		})
		failures = errors.Join(failures, err)
	}
	return failures
}

func (s Store) keepLiveClocks(ctx context.Context, now int64) error {
	next, err := s.db.Reader.NextLiveDeadline(ctx)
	if err != nil {
		return store.OrMissing(err, nil)
	}
	alive, err := s.db.Reader.AliveAt(ctx)
	if err != nil {
		return err
	}
	if now-alive >= store.Beat.Milliseconds() {
		if err := s.db.Alive(ctx, store.WhileRunning); err != nil {
			return err
		}
	}
	if next > now {
		return nil
	}
	return s.endLateGames(ctx, now)
}

// checkClocks checks many games at once, so that they share commits and the last is not kept waiting.
func (s Store) checkClocks(ctx context.Context, ids []game.ID) error {
	var all errgroup.Group
	all.SetLimit(64)
	for _, id := range ids {
		all.Go(func() error {
			return results.Write(ctx, s.db, func(ctx context.Context, t *store.Tx) error {
				return games.CheckClocks(ctx, t, id)
			})
		})
	}
	return all.Wait()
}
