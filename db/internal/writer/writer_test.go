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
	for queued := 0; queued < len(names); runtime.Gosched() {
		w.lock.Lock()
		queued = len(w.queue)
		w.lock.Unlock()
	}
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
