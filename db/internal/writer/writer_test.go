package writer

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"path/filepath"
	"runtime"
	"sync"
	"testing"
)

func open(t *testing.T) (w *Writer, stored func(name string) bool) {
	conns, err := sql.Open("sqlite", filepath.Join(t.TempDir(), "names.db"))
	if err == nil {
		_, err = conns.Exec("CREATE TABLE names (name TEXT)")
	}
	if err == nil {
		w, err = New(t.Context(), conns)
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = w.Close(), conns.Close() })
	return w, func(name string) bool {
		return conns.QueryRow("SELECT name FROM names WHERE name = ?", name).Scan(&name) == nil
	}
}

func (w *Writer) add(ctx context.Context, name string) error {
	_, err := w.Conn.ExecContext(ctx, "INSERT INTO names VALUES (?)", name)
	return err
}

func (w *Writer) awaitQueued(count int) {
	for queued := 0; queued < count; runtime.Gosched() {
		w.queue.lock.Lock()
		queued = len(w.queue.urgent) + len(w.queue.ordinary)
		w.queue.lock.Unlock()
	}
}

func TestAnUrgentWriteIsCommittedBeforeThoseThatWereWaitingBegin(t *testing.T) {
	w, stored := open(t)
	w.leading <- struct{}{}
	var writes sync.WaitGroup
	for range 3 {
		writes.Go(func() {
			_ = w.Write(t.Context(), func(context.Context) error {
				if !stored("turn") {
					t.Error("a stranger's write ran before the turn was on disk")
				}
				return nil
			})
		})
	}
	w.awaitQueued(3)
	writes.Go(func() { _ = w.WriteFirst(t.Context(), func(ctx context.Context) error { return w.add(ctx, "turn") }) })
	w.awaitQueued(4)
	<-w.leading
	writes.Wait()
}

func TestAnOrdinaryWriteIsReachedThoughUrgentOnesNeverStop(t *testing.T) {
	var q queue
	q.add(&pending{})
	for range maxPassedOver + 1 {
		q.add(&pending{urgent: true})
		var group []*pending
		for next := q.next(group); next != nil; next = q.next(group) {
			group = append(group, next)
		}
		if !group[len(group)-1].urgent {
			t.Error("an ordinary write stands between an urgent one and its commit")
		}
	}
	if len(q.ordinary) > 0 {
		t.Error("the ordinary write still waits")
	}
}

func TestARowThatIsSetToWhatItHoldsHasNotChanged(t *testing.T) {
	w, _ := open(t)
	for _, step := range []struct {
		statement string
		changes   bool
	}{
		{"ALTER TABLE names ADD rating REAL", false},
		{"CREATE TABLE updates (name TEXT)", false},
		{"CREATE TRIGGER noted AFTER UPDATE ON names BEGIN INSERT INTO updates VALUES (new.name); END", false},
		{"INSERT INTO names VALUES ('a', 1500)", true},
		{"UPDATE names SET rating = 1501", true},
		{"UPDATE names SET name = 'a'", false},
		{"UPDATE names SET name = 'b'", true},
		{"UPDATE names SET name = NULL", true},
		{"DELETE FROM names WHERE name = 'a'", false},
		{"DELETE FROM names", true},
	} {
		changed := false
		err := w.Write(t.Context(), func(ctx context.Context) error {
			_, err := w.Conn.ExecContext(ctx, step.statement)
			changed = w.Changed()
			return err
		})
		if err != nil || changed != step.changes {
			t.Errorf("%s gives %v, and has changed a row: %v", step.statement, err, changed)
		}
	}
}

func TestAWriteThatFailsTakesNothingFromThoseThatShareItsCommit(t *testing.T) {
	w, stored := open(t)
	names, outcomes := []string{"kept", "refused", "panics", "also"}, make([]error, 4)
	w.leading <- struct{}{} // so that they all wait, and go together
	var writes sync.WaitGroup
	for i, name := range names {
		writes.Go(func() {
			outcomes[i] = w.Write(t.Context(), func(ctx context.Context) error {
				err := w.add(ctx, name)
				if name == "panics" {
					panic(name)
				}
				return cmp.Or(err, map[string]error{"refused": errors.New("refused")}[name])
			})
		})
	}
	w.awaitQueued(len(names))
	<-w.leading
	writes.Wait()
	for i, name := range names {
		if kept := i == 0 || i == 3; (outcomes[i] == nil) != kept || stored(name) != kept {
			t.Errorf("%s gives %v, and is stored: %v", name, outcomes[i], stored(name))
		}
	}
}

func TestAWriteThatGoesOnAfterSQLiteHasRolledItBackStoresNothing(t *testing.T) {
	w, stored := open(t)
	err := w.Write(t.Context(), func(ctx context.Context) error {
		return errors.Join(w.take(ctx, rollBack), w.add(ctx, "half")) // as on a full disk
	})
	if err == nil || stored("half") {
		t.Errorf("the write gives %v, and is stored: %v", err, stored("half"))
	}
}
