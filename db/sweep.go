package db

import (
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
		d.sweepGuests(ctx, old),
	)
}

// sweep searches on a reader, and deletes in small commits, so that no turn waits for it.
func sweep[ID any](ctx context.Context, d *DB, find func(context.Context, int64) ([]ID, error), before int64, remove func(*tx, context.Context, ID) error) error {
	const batch = 200
	found, err := find(ctx, before)
	for ids := range slices.Chunk(found, batch) {
		if err = errors.Join(err, ctx.Err()); err != nil {
			break
		}
		err = d.write(ctx, func(ctx context.Context, t *tx) (err error) {
			for _, id := range ids {
				err = errors.Join(err, remove(t, ctx, id))
			}
			return err
		})
	}
	return err
}

func (d *DB) sweepGuests(ctx context.Context, before int64) error {
	guests, err := d.readers.Guests(ctx, before)
	for i := 0; err == nil && i < len(guests); i++ {
		err = d.sweepGuest(ctx, guests[i], before)
	}
	return err
}

func (d *DB) sweepGuest(ctx context.Context, guest account.ID, before int64) error {
	if active, err := d.readers.ActiveSince(ctx, query.ActiveSinceParams{PlayerID: guest, Since: before}); err != nil || active > 0 {
		return err
	}
	return d.erase(ctx, guest, namelessKey())
}
