// Package db is the site's SQLite file: all SQL, migrations and transactions.
// Each exported method that writes does all of its work or none, except that sweeping
// and erasing go in small commits, which Sweep finishes if they are cut short.
package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"runtime"
	"time"

	_ "modernc.org/sqlite" // the driver

	"zarsiztavla/db/internal/query"
)

// busyMillis is how long a statement waits for another program's lock.
const busyMillis = "5000"

// DB is an open database, safe for concurrent use.
type DB struct {
	// writing has the one connection that writer holds.
	writing *sql.DB
	writer  writer
	readers pool
	now     func() time.Time
	wake    func(Topic)
	secret  []byte
}

// pool is a set of connections with every query prepared on them.
type pool struct {
	conns *sql.DB
	*query.Queries
}

// Open opens the file at path, creating and migrating it as needed. now is the
// clock. wake is called after each commit for each topic it concerns, and
// must not block.
func Open(ctx context.Context, path string, now func() time.Time, wake func(Topic)) (*DB, error) {
	d := &DB{now: now, wake: wake}
	if err := d.open(ctx, path); err != nil {
		return nil, errors.Join(fmt.Errorf("database %s: %w", path, storageFault(err)), d.Close())
	}
	return d, nil
}

func (d *DB) open(ctx context.Context, path string) (err error) {
	if err := createPrivate(path); err != nil {
		return err
	}
	if err := upgrade(ctx, path, d.now()); err != nil {
		return err
	}
	d.writing, err = connect(path, "&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=temp_store(MEMORY)&_pragma=secure_delete(ON)", 1)
	if err != nil {
		return err
	}
	if err := d.writer.prepare(ctx, d.writing); err != nil {
		return err
	}
	if d.readers.conns, err = connect(path, "&_pragma=query_only(1)", max(4, runtime.GOMAXPROCS(0))); err != nil {
		return err
	}
	if d.readers.Queries, err = query.Prepare(ctx, d.readers.conns); err != nil {
		return err
	}
	d.secret, err = d.readers.SiteSecret(ctx)
	return err
}

// createPrivate comes first, or SQLite would let every user of the machine read the file.
func createPrivate(path string) error {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, os.ErrExist) {
		return nil
	} else if err != nil {
		return err
	}
	return file.Close()
}

// connect asks for fullfsync, without which macOS leaves a commit in the drive's own cache.
func connect(path, options string, size int) (*sql.DB, error) {
	conns, err := sql.Open("sqlite", "file:"+url.PathEscape(path)+"?mode=rw&_pragma=busy_timeout("+busyMillis+")&_pragma=foreign_keys(1)&_pragma=fullfsync(1)"+options)
	if err == nil {
		conns.SetMaxOpenConns(size)
		conns.SetMaxIdleConns(size)
	}
	return conns, err
}

// brief is the context for the reads that every page makes. They take microseconds, and
// to watch for their cancellation would cost a goroutine each.
func brief(ctx context.Context) context.Context { return context.WithoutCancel(ctx) }

// transact has work see the database as it stands at one moment.
func (p pool) transact(ctx context.Context, work func(*query.Queries) error) error {
	begun, err := p.conns.BeginTx(brief(ctx), nil)
	if err != nil {
		return err
	}
	defer func() { _ = begun.Rollback() }() // it has written nothing
	return work(p.WithTx(begun))
}

// Check reads from the file.
func (d *DB) Check(ctx context.Context) error {
	_, err := d.readers.AliveAt(ctx)
	return err
}

// Close closes the file. The writer goes last, to fold the log into it.
func (d *DB) Close() error {
	err := d.writer.close()
	for _, conns := range []*sql.DB{d.readers.conns, d.writing} {
		if conns != nil {
			err = errors.Join(err, conns.Close())
		}
	}
	return err
}
