// Package upkeep is the work that time brings: timeouts, reminders, clearing away and certificates.
package upkeep

import (
	"context"
	"errors"

	"golang.org/x/sync/errgroup"

	"zarsiztavla/db/internal/challenges"
	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/internal/tournaments"
	"zarsiztavla/engine/match"
)

// Store is the part of db.DB that this package provides.
type Store struct{ *store.DB }

// KeepTime ends the games and challenges whose time has run out, and sends the
// reminders that are due. It keeps the tournaments' dates too. One that fails holds up no other.
func (s Store) KeepTime(ctx context.Context) error {
	now := s.Now().UnixMilli()
	late, lateErr := s.Reader.LateGames(ctx, now)
	due, dueErr := s.Reader.RemindedGames(ctx, now)
	lapsed, lapsedErr := s.Reader.ExpiredChallenges(ctx, now)
	failures := errors.Join(lateErr, dueErr, lapsedErr, s.checkClocks(ctx, append(late, due...)), s.keepTournaments(ctx))
	for _, row := range lapsed {
		failures = errors.Join(failures, s.Write(ctx, func(ctx context.Context, t *store.Tx) error { return challenges.Expire(ctx, t, row.ID) }))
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
	due, err := s.Reader.DueTournaments(ctx, s.Now().UnixMilli())
	for _, id := range due {
		err = errors.Join(err, s.Write(ctx, func(ctx context.Context, t *store.Tx) error { return tournaments.KeepTime(ctx, t, id) }))
	}
	return err
}

func (s Store) keepLiveClocks(ctx context.Context) error {
	next, err := s.Reader.NextLiveDeadline(ctx)
	if err != nil {
		return store.OrMissing(err, nil)
	}
	now := s.Now().UnixMilli()
	alive, err := s.Reader.AliveAt(ctx)
	if err == nil && now-alive >= store.Beat.Milliseconds() {
		err = s.Alive(ctx, store.Outage)
	}
	if err != nil || next > now {
		return err
	}
	late, err := s.Reader.LateGames(ctx, now)
	return errors.Join(err, s.checkClocks(ctx, late))
}

// checkClocks has many games share each commit, so that the last of them is not late.
func (s Store) checkClocks(ctx context.Context, ids []match.ID) error {
	var all errgroup.Group
	all.SetLimit(64)
	for _, id := range ids {
		all.Go(func() error {
			return s.Write(ctx, func(ctx context.Context, t *store.Tx) error { return games.CheckClocks(ctx, t, id) })
		})
	}
	return all.Wait()
}
