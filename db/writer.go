package db

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"modernc.org/sqlite"

	"zarsiztavla/db/internal/query"
)

// maxGroup is how many writes may share a commit.
const maxGroup = 256

// writer is the one connection that writes. The writes that arrive while it commits
// share its next commit, and so the wait for the disk, each within its own savepoint.
type writer struct {
	*query.Queries
	conn  *sql.Conn
	steps map[step]*sql.Stmt
	// leading holds a token while a group is being written.
	leading chan struct{}
	lock    sync.Mutex
	queue   []*pending
	// working is set while the statements of a group run.
	working bool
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
	tx
	allowed  time.Duration
	work     func(context.Context, *tx) error
	err      error
	answered bool
	done     chan struct{}
}

func (w *writer) prepare(ctx context.Context, conns *sql.DB) (err error) {
	w.leading, w.steps = make(chan struct{}, 1), map[step]*sql.Stmt{}
	if w.conn, err = conns.Conn(ctx); err != nil {
		return err
	}
	for _, s := range []step{begin, commit, rollBack, savepoint, release, undo} {
		if w.steps[s], err = w.conn.PrepareContext(ctx, string(s)); err != nil {
			return err
		}
	}
	w.Queries, err = query.Prepare(ctx, w.conn)
	return errors.Join(err, w.conn.Raw(w.guard))
}

// guard refuses any commit but the group's own. On a full disk SQLite may end the
// transaction by itself, and the rest of a write would then be stored without its start.
func (w *writer) guard(driver any) error {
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

// close waits for the group that is being written. Later writes fail.
func (w *writer) close() error {
	if w.conn == nil {
		return nil
	}
	w.leading <- struct{}{}
	defer func() { <-w.leading }()
	return w.conn.Close()
}

// emptyLog folds the write-ahead log into the file and cuts it to nothing, since it still holds
// what has been deleted. A long read, such as a backup, leaves that to the next time.
func (w *writer) emptyLog(ctx context.Context) error {
	w.leading <- struct{}{}
	defer func() { <-w.leading }()
	ctx = context.WithoutCancel(ctx)
	_, err := w.conn.ExecContext(ctx, "PRAGMA busy_timeout = 250; PRAGMA wal_checkpoint(TRUNCATE)")
	_, restored := w.conn.ExecContext(ctx, "PRAGMA busy_timeout = "+busyMillis)
	return errors.Join(err, restored)
}

func (w *writer) take(ctx context.Context, s step) error {
	_, err := w.steps[s].ExecContext(ctx)
	return err
}

// writeAfter first gives back any pause in the site's running that is longer than allowed.
func (d *DB) writeAfter(ctx context.Context, allowed time.Duration, work func(context.Context, *tx) error) error {
	w, mine := &d.writer, &pending{allowed: allowed, work: work, done: make(chan struct{})}
	w.lock.Lock()
	w.queue = append(w.queue, mine)
	w.lock.Unlock()
	for {
		select {
		case <-mine.done:
			return mine.err
		case w.leading <- struct{}{}:
			if !mine.answered {
				d.lead(context.WithoutCancel(ctx)) // a client that hangs up must not cut a group short
			}
			<-w.leading
		}
	}
}

// dequeue takes up to most of the writes that wait.
func (w *writer) dequeue(most int) []*pending {
	w.lock.Lock()
	defer w.lock.Unlock()
	group := w.queue[:min(len(w.queue), most)]
	w.queue = slices.Clone(w.queue[len(group):])
	return group
}

// lead writes the next group, and answers each of its writes.
func (d *DB) lead(ctx context.Context) {
	group := d.writer.dequeue(maxGroup)
	failure := storageFault(d.writeGroup(ctx, group))
	if errors.Is(failure, ErrLocked) { // the rest have waited for the same lock
		group = append(group, d.writer.dequeue(All)...)
	}
	for _, p := range group {
		if p.err = cmp.Or(failure, storageFault(p.err)); p.err == nil {
			slices.Sort(p.concerned)
			for _, topic := range slices.Compact(p.concerned) {
				d.wake(topic)
			}
		}
		p.answered = true
		close(p.done)
	}
}

func (d *DB) writeGroup(ctx context.Context, group []*pending) (err error) {
	w := &d.writer
	if err := w.take(ctx, begin); err != nil {
		return err
	}
	now := d.now().UnixMilli()
	w.working = true
	allowed := slices.MinFunc(group, func(a, b *pending) int { return cmp.Compare(a.allowed, b.allowed) }).allowed
	err = (&tx{Queries: w.Queries, now: now}).giveBack(ctx, allowed)
	for i := 0; err == nil && i < len(group); i++ {
		group[i].Queries, group[i].now = w.Queries, now
		err = w.writeOne(ctx, group[i])
	}
	if w.working = false; err == nil {
		err = w.take(ctx, commit)
	}
	if err != nil {
		_ = w.take(ctx, rollBack) // SQLite may have done so already
	}
	return err
}

// writeOne returns an error only if the whole group is lost.
func (w *writer) writeOne(ctx context.Context, p *pending) error {
	if err := w.take(ctx, savepoint); err != nil {
		return err
	}
	if p.run(ctx); p.err != nil && w.take(ctx, undo) != nil {
		return fmt.Errorf("a write took its group with it: %w", storageFault(p.err))
	}
	return w.take(ctx, release)
}

func (p *pending) run(ctx context.Context) {
	defer func() { // a fault in one write must not fail, or strand, the others
		if fault := recover(); fault != nil {
			p.err = fmt.Errorf("panic: %v\n%s", fault, debug.Stack())
		}
	}()
	p.err = p.work(ctx, &p.tx)
}
