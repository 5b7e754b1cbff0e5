// Package writer is the one connection that writes. The writes that arrive while it commits
// share its next commit, and so the wait for the disk, each within its own savepoint.
package writer

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"

	"zarsiztavla/db/model"

	"modernc.org/sqlite"
)

const (
	// BusyMillis is how long a statement waits for another program's lock.
	BusyMillis = "5000"
	// maxGroup is how many writes may share a commit.
	maxGroup = 256
)

// Writer owns the connection. It is safe for concurrent use.
type Writer struct {
	// Conn is for statements that run inside a Write.
	Conn  *sql.Conn
	steps map[step]*sql.Stmt
	// leading holds a token while a group is being written.
	leading chan struct{}
	queue   queue
	// working is set while the statements of a group run.
	working bool
	// changed is set once the write that is running has changed a row.
	changed bool
}

type step string

const (
	begin     step = "BEGIN IMMEDIATE"
	commit    step = "COMMIT"
	rollBack  step = "ROLLBACK"
	savepoint step = "SAVEPOINT one"
	release   step = "RELEASE one"
	undo      step = "ROLLBACK TO one"
)

// pending is a write that waits. Its err is set before done is closed.
type pending struct {
	work     func(context.Context) error
	urgent   bool
	err      error
	answered bool
	done     chan struct{}
}

// New takes a connection from the pool, and keeps it until Close.
func New(ctx context.Context, conns *sql.DB) (*Writer, error) {
	conn, err := conns.Conn(ctx)
	if err != nil {
		return nil, err
	}
	w := &Writer{Conn: conn, steps: map[step]*sql.Stmt{}, leading: make(chan struct{}, 1)}
	for _, s := range []step{begin, commit, rollBack, savepoint, release, undo} {
		if w.steps[s], err = conn.PrepareContext(ctx, string(s)); err != nil {
			return nil, errors.Join(err, conn.Close())
		}
	}
	return w, errors.Join(conn.Raw(w.guard), conn.Raw(w.watchChanges))
}

// guard refuses any commit but the group's own. On a full disk SQLite may end the
// transaction by itself, and the rest of a write would then be stored without its start.
func (w *Writer) guard(driver any) error {
	hooks, able := driver.(interface{ RegisterCommitHook(sqlite.CommitHookFn) })
	if !able {
		return errors.New("the driver has no commit hook")
	}
	hooks.RegisterCommitHook(func() (refusal int32) {
		if w.working {
			return 1
		}
		return 0
	})
	return nil
}

// Close waits for the group that is being written. Later writes fail.
func (w *Writer) Close() error {
	w.leading <- struct{}{}
	defer func() { <-w.leading }()
	return w.Conn.Close()
}

// EmptyLog folds the write-ahead log into the file and cuts it to nothing, since it still holds
// what has been deleted. A long read, such as a backup, leaves that to the next time.
func (w *Writer) EmptyLog(ctx context.Context) error {
	w.leading <- struct{}{}
	defer func() { <-w.leading }()
	ctx = context.WithoutCancel(ctx)
	_, err := w.Conn.ExecContext(ctx, "PRAGMA busy_timeout = 250; PRAGMA wal_checkpoint(TRUNCATE)")
	_, restored := w.Conn.ExecContext(ctx, "PRAGMA busy_timeout = "+BusyMillis)
	return errors.Join(err, restored)
}

func (w *Writer) take(ctx context.Context, s step) error {
	_, err := w.steps[s].ExecContext(ctx)
	return err
}

// Write does all of work or none. It is on disk when Write returns nil.
func (w *Writer) Write(ctx context.Context, work func(context.Context) error) error {
	return w.await(ctx, &pending{work: work, done: make(chan struct{})})
}

// WriteFirst is Write for work that goes before all that Write has queued.
func (w *Writer) WriteFirst(ctx context.Context, work func(context.Context) error) error {
	return w.await(ctx, &pending{work: work, urgent: true, done: make(chan struct{})})
}

func (w *Writer) await(ctx context.Context, mine *pending) error {
	w.queue.add(mine)
	for {
		select {
		case <-mine.done:
			return mine.err
		case w.leading <- struct{}{}:
			if !mine.answered {
				w.lead(context.WithoutCancel(ctx)) // a client that hangs up must not cut a group short
			}
			<-w.leading
		}
	}
}

// lead writes the next group, and answers each of its writes.
func (w *Writer) lead(ctx context.Context) {
	group, err := w.writeGroup(ctx)
	failure := Explain(err)
	if errors.Is(failure, model.ErrLocked) { // the rest have waited for the same lock
		group = append(group, w.queue.drain()...)
	}
	for _, p := range group {
		p.err, p.answered = cmp.Or(failure, Explain(p.err)), true
		close(p.done)
	}
}

// writeGroup takes its writes one at a time, so that an urgent one waits only for the write that is running.
// A group in which every write was refused is not committed.
func (w *Writer) writeGroup(ctx context.Context) (group []*pending, err error) {
	if err := w.take(ctx, begin); err != nil {
		return append(group, w.queue.next(nil)), err
	}
	w.working = true
	for err == nil {
		next := w.queue.next(group)
		if next == nil {
			break
		}
		group = append(group, next)
		err = w.writeOne(ctx, next)
	}
	w.working = false
	keep := err == nil && slices.ContainsFunc(group, func(p *pending) bool { return p.err == nil })
	if keep {
		err = w.take(ctx, commit)
	}
	if !keep || err != nil {
		_ = w.take(ctx, rollBack) // SQLite may have done so already
	}
	return group, err
}

// writeOne returns an error only if the whole group is lost.
func (w *Writer) writeOne(ctx context.Context, p *pending) error {
	if err := w.take(ctx, savepoint); err != nil {
		return err
	}
	w.changed = false
	p.run(ctx)
	if p.err != nil && w.take(ctx, undo) != nil {
		return fmt.Errorf("a write took its group with it: %w", Explain(p.err))
	}
	return w.take(ctx, release)
}

func (p *pending) run(ctx context.Context) {
	defer func() { // a fault in one write must not fail, or strand, the others
		if fault := recover(); fault != nil {
			p.err = fmt.Errorf("panic: %v\n%s", fault, debug.Stack())
		}
	}()
	p.err = p.work(ctx)
}
