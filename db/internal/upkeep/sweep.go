package upkeep

import (
	"context"
	"errors"
	"slices"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/accounts"
	"zarsiztavla/db/internal/ladders"
	"zarsiztavla/db/internal/results"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
)

// keepingTime is how long notices, closed challenges and idle guests are kept.
const keepingTime = 90 * game.Day

// reportTime is how long a report is kept once it is closed.
const reportTime = 365 * game.Day

// Sweep deletes what is old, and moves idle players down their ladders. Its jobs are independent, so a failure
// in one does not stop the rest. It keeps a notice of a turn or an offer for as long as that is true.
func (s Store) Sweep(ctx context.Context) error {
	now, q := s.db.Now(), s.db.Reader
	old := now.Add(-keepingTime).UnixMilli()
	eraseIfIdle := func(ctx context.Context, t *store.Tx, guest account.ID) error {
		return accounts.EraseIfIdle(ctx, t, guest, old)
	}
	return errors.Join(
		sweep(ctx, s, q.OldNotices, old, deleteNotice),
		sweep(ctx, s, q.OldSignIns, now.UnixMilli(), deleteSignIn),
		sweep(ctx, s, q.OldChallenges, old, deleteChallenge),
		sweep(ctx, s, q.Guests, old, eraseIfIdle),
		sweep(ctx, s, q.SinkingRungs, now.UnixMilli(), ladders.Sink),
		sweep(ctx, s, q.OldReports, now.Add(-reportTime).UnixMilli(), deleteReport),
		s.sweepLeftovers(ctx),
		s.db.Writer.EmptyLog(ctx),
	)
}

func deleteNotice(ctx context.Context, t *store.Tx, id model.NoticeID) error {
	return t.DeleteNotice(ctx, id)
}

func deleteReport(ctx context.Context, t *store.Tx, id model.ReportID) error {
	return t.DeleteReport(ctx, id)
}

func deleteSignIn(ctx context.Context, t *store.Tx, token string) error {
	_, err := t.DeleteSignIn(ctx, token)
	return err
}

func deleteChallenge(ctx context.Context, t *store.Tx, id model.ChallengeID) error {
	if err := t.RetireChallengeNotices(ctx, store.ChallengeKey(id)); err != nil {
		return err
	}
	return t.DeleteChallenge(ctx, id)
}

// sweep searches on a reader and deletes in small commits, so that no turn waits for it. A batch that fails
// does not stop the others, and the first failure is returned.
func sweep[ID any](
	ctx context.Context, s Store, find func(context.Context, int64) ([]ID, error), before int64,
	remove func(context.Context, *store.Tx, ID) error,
) error {
	const batch = 50
	found, err := find(ctx, before)
	if err != nil {
		return err
	}
	var failure error
	for ids := range slices.Chunk(found, batch) {
		if ctx.Err() != nil {
			break
		}
		err := results.Write(ctx, s.db, func(ctx context.Context, t *store.Tx) error {
			for _, id := range ids {
				if err := remove(ctx, t, id); err != nil {
					return err
				}
			}
			return nil
		})
		if failure == nil {
			failure = err
		}
	}
	return failure
}

func (s Store) sweepLeftovers(ctx context.Context) error {
	erased, err := s.db.Reader.Leftovers(ctx)
	if err != nil {
		return err
	}
	var failures error
	for _, id := range erased {
		if ctx.Err() != nil {
			break
		}
		failures = errors.Join(failures, accounts.FinishErasing(ctx, s.db, id))
	}
	return failures
}
