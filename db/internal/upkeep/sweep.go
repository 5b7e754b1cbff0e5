package upkeep

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/accounts"
	"zarsiztavla/db/internal/ladders"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/results"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
)

// keepingTime is how long notices, closed challenges and idle guests are kept.
const keepingTime = 90 * game.Day

// reportTime is how long a report is kept once it is closed.
const reportTime = 365 * game.Day

// Sweep clears away what is old, and sinks the idle on ladders.
// A notice of a turn or an offer stays for as long as it
// is true, and a job is deleted by the commit that finishes it.
func (s Store) Sweep(ctx context.Context) error {
	now := s.db.Now()
	old := now.Add(-keepingTime).UnixMilli()
	return errors.Join(
		sweep(ctx, s, s.db.Reader.OldNotices, old, (*store.Tx).DeleteNotice),
		sweep(ctx, s, s.db.Reader.OldSignIns, now.UnixMilli(), func(t *store.Tx, ctx context.Context, token string) error {
			_, err := t.DeleteSignIn(ctx, token)
			return err
		}),
		sweep(ctx, s, s.db.Reader.OldChallenges, old, func(t *store.Tx, ctx context.Context, id model.ChallengeID) error {
			return errors.Join(t.RetireChallengeNotices(ctx, store.ChallengeKey(id)), t.DeleteChallenge(ctx, id))
		}),
		sweep(ctx, s, s.db.Reader.Guests, old, func(t *store.Tx, ctx context.Context, id account.ID) error {
			return accounts.EraseIfIdle(ctx, t, id, old)
		}),
		sweep(ctx, s, s.db.Reader.SinkingRungs, now.UnixMilli(), func(t *store.Tx, ctx context.Context, due query.Rung) error {
			return ladders.Sink(ctx, t, due)
		}),
		sweep(ctx, s, s.db.Reader.OldReports, now.Add(-reportTime).UnixMilli(), (*store.Tx).DeleteReport),
		s.sweepLeftovers(ctx),
		s.db.Writer.EmptyLog(ctx),
	)
}

// sweep searches on a reader, and deletes in small commits, so that no turn waits for it.
func sweep[ID any](ctx context.Context, d Store, find func(context.Context, int64) ([]ID, error), before int64, remove func(*store.Tx, context.Context, ID) error) error {
	const batch = 50
	found, err := find(ctx, before)
	for ids := range slices.Chunk(found, batch) {
		if ctx.Err() != nil {
			break
		}
		failure := results.Write(ctx, d.db, func(ctx context.Context, t *store.Tx) (err error) {
			for _, id := range ids {
				err = errors.Join(err, remove(t, ctx, id))
			}
			return err
		})
		err = cmp.Or(err, failure)
	}
	return err
}

func (s Store) sweepLeftovers(ctx context.Context) error {
	erased, err := s.db.Reader.Leftovers(ctx)
	for _, id := range erased {
		if ctx.Err() == nil {
			err = errors.Join(err, accounts.FinishErasing(ctx, s.db, id))
		}
	}
	return err
}
