package db

import (
	"context"
	"errors"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
)

// ErrNotFound says that no game, challenge or player has the ID or name.
var ErrNotFound = errors.New("not found")

// tx is one write, with one time for all that it stores.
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

// write does all of work or none, and wakes listeners only once it is on disk.
func (d *DB) write(ctx context.Context, work func(context.Context, *tx) error) error {
	return d.writeAfter(ctx, Outage, work)
}

// written is write for work that has a result.
func written[T any](ctx context.Context, d *DB, work func(context.Context, *tx) (T, error)) (result T, err error) {
	err = d.write(ctx, func(ctx context.Context, t *tx) error {
		result, err = work(ctx, t)
		return err
	})
	return result, err
}
