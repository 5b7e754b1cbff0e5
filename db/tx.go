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
	concerned []account.ID
	// actor is the player whose doing it is, if anyone's.
	actor account.ID
}

// These are woken as a player would be: after a commit that leaves the computer a
// turn or the pusher a notice, or that changes the lobby.
const (
	Computer account.ID = -1 - iota
	Pusher
	Lobby
)

func (t *tx) time() time.Time { return time.UnixMilli(t.now) }

// concern marks players to be woken if the transaction commits.
func (t *tx) concern(players ...account.ID) { t.concerned = append(t.concerned, players...) }

// write runs work in a transaction, and wakes listeners only after the commit.
func (d *DB) write(ctx context.Context, work func(context.Context, *tx) error) error {
	// A client that hangs up must not come between a commit and its wake-up.
	ctx = context.WithoutCancel(ctx)
	t := &tx{}
	err := d.writer.transact(ctx, func(q *query.Queries) error {
		t.Queries, t.now = q, d.now().UnixMilli()
		return work(ctx, t)
	})
	if err != nil {
		return err
	}
	slices.Sort(t.concerned)
	for _, player := range slices.Compact(t.concerned) {
		d.wake(player)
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
