// Package db is the site's SQLite file: all SQL, migrations and transactions.
// Each exported method that writes owns exactly one transaction.
package db

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"runtime"
	"time"

	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // the driver

	"zarsiztavla/db/internal/query"
)

//go:embed migrations/*.sql
var migrations embed.FS

// DB is an open database, safe for concurrent use.
type DB struct {
	writer, readers pool
	now             func() time.Time
	wake            func(Topic)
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
		return nil, errors.Join(fmt.Errorf("database %s: %w", path, err), d.Close())
	}
	return d, nil
}

func (d *DB) open(ctx context.Context, path string) error {
	// SQLite would let every user of the machine read a file that it creates.
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	if err := file.Close(); err != nil {
		return err
	}
	dsn := "file:" + url.PathEscape(path) + "?_pragma=busy_timeout(5000)&_pragma=foreign_keys(1)"
	if err := d.writer.connect(dsn+"&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_txlock=immediate", 1); err != nil {
		return err
	}
	if err := migrate(ctx, d.writer.conns); err != nil {
		return err
	}
	if err := d.readers.connect(dsn+"&_pragma=query_only(1)", max(4, runtime.GOMAXPROCS(0))); err != nil {
		return err
	}
	return errors.Join(d.writer.prepare(ctx), d.readers.prepare(ctx))
}

func (p *pool) connect(dsn string, size int) (err error) {
	if p.conns, err = sql.Open("sqlite", dsn); err != nil {
		return err
	}
	p.conns.SetMaxOpenConns(size)
	p.conns.SetMaxIdleConns(size)
	return nil
}

func (p *pool) prepare(ctx context.Context) (err error) {
	p.Queries, err = query.Prepare(ctx, p.conns)
	return err
}

func migrate(ctx context.Context, conns *sql.DB) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, conns, files)
	if err != nil {
		return err
	}
	_, err = provider.Up(ctx)
	return err
}

// Close closes the file. The writer goes last, to fold the log into it.
func (d *DB) Close() error {
	var err error
	for _, p := range []pool{d.readers, d.writer} {
		if p.conns != nil {
			err = errors.Join(err, p.conns.Close())
		}
	}
	return err
}
