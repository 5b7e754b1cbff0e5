package db

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"strings"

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
}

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
	for _, player := range t.concerned {
		d.wake(player)
	}
	return nil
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

// orMissing turns "no rows" into the given error.
func orMissing(err, missing error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return missing
	}
	return err
}

// nullable stores a zero ID as NULL.
func nullable[T ~int64](id T) sql.NullInt64 { return sql.NullInt64{Int64: int64(id), Valid: id != 0} }

// newID is 80 random bits, short enough to sit in a chat message.
func newID() string { return strings.ToLower(rand.Text()[:16]) }
