package db

import "context"

// Backlog is how many turns of the computer's, reviews and pushes are still to be done.
type Backlog struct{ Computer, Reviews, Pushes int64 }

// Backlog counts the jobs that wait.
func (d *DB) Backlog(ctx context.Context) (Backlog, error) {
	row, err := d.core.Reader.Backlog(ctx)
	return Backlog(row), err
}
