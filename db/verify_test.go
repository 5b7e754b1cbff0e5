package db

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
)

// closedFile has a game with one turn.
func closedFile(t *testing.T) (path string, content []byte) {
	t.Helper()
	g := newTable(t)
	g.do(t, 0, game.Play{Turn: "53: 8/3 6/3"})
	var unused string
	must(0, g.core.Readers.QueryRow("PRAGMA database_list").Scan(&unused, &unused, &path))
	must(0, g.Close())
	return path, must(os.ReadFile(path))
}

func refused(t *testing.T, what string, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("%s: error %v, want %q", what, err, cause)
	}
}

func TestAFileThatIsCutShortIsRefusedUntouched(t *testing.T) {
	path, whole := closedFile(t)
	for _, length := range []int{1, 99, 100, 4096, len(whole) - 4096, len(whole) - 1000, len(whole) - 1} {
		must(0, os.WriteFile(path, whole[:length], 0o600))
		_, openErr := Open(t.Context(), path, noon, nil)
		_, verifyErr := Verify(t.Context(), path)
		_, newErr := IsNew(t.Context(), path)
		for _, err := range []error{openErr, verifyErr, newErr} {
			refused(t, fmt.Sprint(length, " bytes"), err, "cut short")
		}
		if !bytes.Equal(must(os.ReadFile(path)), whole[:length]) {
			t.Errorf("a file of %d bytes was changed", length)
		}
	}
	must(0, errors.Join(os.Remove(path), os.WriteFile(path+"-wal", whole, 0o600)))
	_, err := Open(t.Context(), path, noon, nil)
	refused(t, "a log alone", err, "its log is not")
}

func TestVerifyFindsDamageAndSaysWhatASoundFileHolds(t *testing.T) {
	path, whole := closedFile(t)
	if got, want := must(Verify(t.Context(), path)), (Contents{Format(), 2, 1, 1, noon().Local()}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
	must(Verify(t.Context(), fileAt(t, 1, "")))
	file := must(sql.Open("sqlite", path))
	must(file.Exec("DELETE FROM turns WHERE ply = 1"))
	file.Close()
	_, err := Verify(t.Context(), path)
	refused(t, "a lost turn", err, "1 games lack a turn")
	clear(whole[2*4096 : 3*4096])
	must(0, os.WriteFile(path, whole, 0o600))
	_, err = Verify(t.Context(), path)
	refused(t, "a lost page", err, "damaged")
}

func TestAFileThatIsCutShortBesideItsLogIsRefusedEveryTime(t *testing.T) {
	path, whole := closedFile(t)
	running, copied := open(t, path), filepath.Join(t.TempDir(), "tavla.db")
	must(0, running.SetBanner(t.Context(), model.Banner{Text: "x"}))
	must(
		0,
		errors.Join(
			os.WriteFile(copied, whole[:len(whole)-8*4096], 0o600),
			os.WriteFile(copied+"-wal", must(os.ReadFile(path+"-wal")), 0o600),
		),
	)
	for range 2 {
		if _, err := Open(t.Context(), copied, noon, nil); err == nil {
			t.Fatal("it was opened")
		}
	}
	_, _, err := Restore(t.Context(), path, fileAt(t, 1, ""), noon())
	refused(t, "a restore under another program", err, "another program has it open")
}
