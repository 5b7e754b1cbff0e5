package store

import (
	"context"
	"errors"

	"modernc.org/sqlite"

	"zarsiztavla/db/internal/query"
)

// rehearse runs a write on a reader, where SQLite stops it at its first statement that would store anything.
// If it ends before that, with a refusal or with nothing to do, it is settled and the writer never hears of it.
func (d *DB) rehearse(ctx context.Context, work Work) (settled bool, refusal error) {
	defer func() { _ = recover() }() // The writer meets the same fault, and reports it.
	err := d.Read(ctx, func(q *query.Queries) error {
		refusal = d.newTx(q).run(Uncancelled(ctx), WhileRunning, work)
		return nil
	})
	_, stopped := errors.AsType[*sqlite.Error](refusal)
	return err == nil && !stopped, refusal
}
