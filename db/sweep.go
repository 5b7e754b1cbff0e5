package db

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"zarsiztavla/db/account"
	"zarsiztavla/db/club"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/engine/match"
)

// keepingTime is how long notices, closed challenges and idle guests are kept.
const keepingTime = 90 * match.Day

// Sweep clears away what is old. A notice of a turn or an offer stays for as long as it
// is true, and a job is deleted by the commit that finishes it.
func (d *DB) Sweep(ctx context.Context) error {
	now := d.now()
	old := now.Add(-keepingTime).UnixMilli()
	return errors.Join(
		sweep(ctx, d, d.readers.OldNotices, old, (*tx).DeleteNotice),
		sweep(ctx, d, d.readers.OldSignIns, now.UnixMilli(), func(t *tx, ctx context.Context, token string) error {
			_, err := t.DeleteSignIn(ctx, token)
			return err
		}),
		sweep(ctx, d, d.readers.OldChallenges, old, func(t *tx, ctx context.Context, id club.ChallengeID) error {
			return errors.Join(t.RetireChallengeNotices(ctx, challengeKey(id)), t.DeleteChallenge(ctx, id))
		}),
		sweep(ctx, d, d.readers.Guests, old, func(t *tx, ctx context.Context, id account.ID) error { return t.eraseIfIdle(ctx, id, old) }),
		d.sweepLeftovers(ctx),
		d.writer.emptyLog(ctx),
	)
}

// sweep searches on a reader, and deletes in small commits, so that no turn waits for it.
func sweep[ID any](ctx context.Context, d *DB, find func(context.Context, int64) ([]ID, error), before int64, remove func(*tx, context.Context, ID) error) error {
	const batch = 50
	found, err := find(ctx, before)
	for ids := range slices.Chunk(found, batch) {
		if ctx.Err() != nil {
			break
		}
		failure := d.write(ctx, func(ctx context.Context, t *tx) (err error) {
			for _, id := range ids {
				err = errors.Join(err, remove(t, ctx, id))
			}
			return err
		})
		err = cmp.Or(err, failure)
	}
	return err
}

// eraseIfIdle judges in the write that erases, so that a guest who has just come back stays.
func (t *tx) eraseIfIdle(ctx context.Context, guest account.ID, since int64) error {
	if active, err := t.ActiveSince(ctx, query.ActiveSinceParams{PlayerID: guest, Since: since}); err != nil || active > 0 {
		return err
	}
	return t.erase(ctx, guest, namelessKey())
}

func (d *DB) sweepLeftovers(ctx context.Context) error {
	erased, err := d.readers.Leftovers(ctx)
	for _, id := range erased {
		if ctx.Err() == nil {
			err = errors.Join(err, d.finishErasing(ctx, id))
		}
	}
	return err
}
