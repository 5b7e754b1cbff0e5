package db

import (
	"context"
	"errors"
	"slices"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
)

// ErrNotFound says that no game, challenge or player has the ID or name.
var ErrNotFound = errors.New("not found")

// tx is one write transaction, with one time for all that it writes.
type tx struct {
	*query.Queries
	now       int64
	concerned []Topic
	// actor is the player whose doing it is, if anyone's.
	actor account.ID
}

func (t *tx) time() time.Time { return time.UnixMilli(t.now) }

// concern marks players to be woken if the transaction commits.
func (t *tx) concern(players ...account.ID) { t.announce(each(players, TopicOf)...) }

func (t *tx) announce(topics ...Topic) { t.concerned = append(t.concerned, topics...) }

// write runs work in a transaction, and wakes listeners only after the commit.
func (d *DB) write(ctx context.Context, work func(context.Context, *tx) error) error {
	return d.writeAfter(ctx, Outage, work)
}

// writeAfter first gives back any pause in the site's running that is longer than allowed.
func (d *DB) writeAfter(ctx context.Context, allowed time.Duration, work func(context.Context, *tx) error) error {
	// A client that hangs up must not come between a commit and its wake-up.
	ctx = context.WithoutCancel(ctx)
	t := &tx{}
	err := d.writer.transact(ctx, func(q *query.Queries) error {
		t.Queries, t.now = q, d.now().UnixMilli()
		if err := t.giveBack(ctx, allowed); err != nil {
			return err
		}
		return work(ctx, t)
	})
	if err != nil {
		return err
	}
	slices.Sort(t.concerned)
	for _, topic := range slices.Compact(t.concerned) {
		d.wake(topic)
	}
	return nil
}

// written is write for work that has a result.
func written[T any](ctx context.Context, d *DB, work func(context.Context, *tx) (T, error)) (result T, err error) {
	err = d.write(ctx, func(ctx context.Context, t *tx) error {
		result, err = work(ctx, t)
		return err
	})
	return result, err
}

func (p pool) transact(ctx context.Context, work func(*query.Queries) error) error {
	begun, err := p.conns.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = begun.Rollback() }() // does nothing after a commit
	if err := work(p.WithTx(begun)); err != nil {
		return err
	}
	return begun.Commit()
}
