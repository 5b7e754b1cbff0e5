// Package store is what every subject needs of the file: reading, writing, and waking listeners.
package store

import (
	"context"
	"database/sql"
	"errors"
	"net/url"
	"runtime"
	"sync/atomic"
	"time"

	_ "modernc.org/sqlite" // the driver

	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/writer"
	"zarsiztavla/db/model"
)

// DB is the open file.
type DB struct {
	Writer *writer.Writer
	// Reader runs each query by itself, on one of the Readers.
	Reader  *query.Queries
	Readers *sql.DB
	Now     func() time.Time
	// Wake is called after a commit, for each topic that it has changed.
	Wake func(model.Topic)
	// Secret is what the site signs with.
	Secret []byte
	// Opening differs each time that the file is opened. A revision that is sent to a browser includes it, since a
	// restored file counts again through numbers that it has used before.
	Opening string
	// Refused and Unchanged count the writes that came to that in the writer, and not in their rehearsal.
	Refused, Unchanged atomic.Int64

	writing  *sql.DB
	writes   *query.Queries
	arrivals arrivals
}

// Open connects to a file that has the latest format. Close must follow, also after an error.
func (d *DB) Open(ctx context.Context, path string) (err error) {
	const pragmas = "&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)" +
		"&_pragma=temp_store(MEMORY)&_pragma=secure_delete(ON)"
	d.writing, err = Connect(path, ReadWrite, pragmas, 1)
	if err != nil {
		return err
	}
	if d.Writer, err = writer.New(ctx, d.writing); err != nil {
		return err
	}
	if d.writes, err = query.Prepare(ctx, d.Writer.Conn); err != nil {
		return err
	}
	if d.Readers, err = Connect(path, ReadWrite, "&_pragma=query_only(1)", max(4, runtime.GOMAXPROCS(0))); err != nil {
		return err
	}
	if d.Reader, err = query.Prepare(ctx, d.Readers); err != nil {
		return err
	}
	d.Opening = NewID()
	d.Secret, err = d.Reader.SiteSecret(ctx)
	return err
}

// Mode is how a file is opened. Neither creates one.
type Mode string

// The modes.
const (
	ReadWrite Mode = "rw"
	ReadOnly  Mode = "ro"
)

// Connect makes a pool. It asks for fullfsync, without which macOS leaves a commit in the drive's own cache.
func Connect(path string, mode Mode, options string, size int) (*sql.DB, error) {
	const pragmas = "&_pragma=busy_timeout(" + writer.BusyMillis + ")&_pragma=foreign_keys(1)&_pragma=fullfsync(1)"
	conns, err := sql.Open("sqlite", "file:"+url.PathEscape(path)+"?mode="+string(mode)+pragmas+options)
	if err != nil {
		return nil, err
	}
	conns.SetMaxOpenConns(size)
	conns.SetMaxIdleConns(size)
	return conns, nil
}

// Read runs work in a read transaction, so that all of its queries see the same state.
func (d *DB) Read(ctx context.Context, work func(*query.Queries) error) error {
	begun, err := d.Readers.BeginTx(Uncancelled(ctx), nil)
	if err != nil {
		return err
	}
	defer func() { _ = begun.Rollback() }() // it has written nothing
	return work(d.Reader.WithTx(begun))
}

// Close closes the writer's connection last, to fold the log into the file.
func (d *DB) Close() (err error) {
	if d.Writer != nil {
		err = d.Writer.Close()
	}
	for _, conns := range []*sql.DB{d.Readers, d.writing} {
		if conns != nil {
			err = errors.Join(err, conns.Close())
		}
	}
	return err
}
