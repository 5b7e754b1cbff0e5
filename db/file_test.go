package db

import (
	"bytes"
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pressly/goose/v3"

	"zarsiztavla/db/internal/accounts"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
)

// fileAt is a database that has had so many migrations, and then some SQL.
func fileAt(t *testing.T, version int, statements string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "tavla.db")
	file := must(sql.Open("sqlite", path))
	defer file.Close()
	if version > 0 {
		provider := must(goose.NewProvider(goose.DialectSQLite3, file, must(fs.Sub(migrations, "migrations"))))
		must(provider.UpTo(t.Context(), int64(version)))
	}
	must(file.Exec(statements))
	return path
}

func TestAFileOfANewerVersionOrOfAnotherProgramIsRefusedUntouched(t *testing.T) {
	for cause, path := range map[string]string{
		"a newer version": fileAt(t, latestVersion(),
			"INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, 1)"),
		"not a Zarsız Tavla": fileAt(t, 0, "CREATE TABLE recipes (name TEXT)"),
	} {
		before := must(os.ReadFile(path))
		if _, err := Open(t.Context(), path, noon, nil); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("error: %v, want %s", err, cause)
		}
		if !bytes.Equal(must(os.ReadFile(path)), before) || len(must(filepath.Glob(path+"*"))) != 1 {
			t.Errorf("the file of %s was touched", cause)
		}
	}
}

func TestAnOlderFileIsCopiedAndThenMigrated(t *testing.T) {
	path := fileAt(t, 1, "INSERT INTO players VALUES (1, 'ayse', 'ayse', '', '', 'tr', 0)")
	if got := must(open(t, path).Player(t.Context(), 1)).Preferences.String(); got != "language=tr" {
		t.Errorf("the preferences are %q", got)
	}
	open(t, path)
	copies := must(filepath.Glob(path + ".*"))
	if len(copies) != 1 || copies[0] != path+".format1-20261225T120000" {
		t.Fatalf("the copies are %v", copies)
	}
	kept, language := must(sql.Open("sqlite", copies[0])), ""
	defer kept.Close()
	if err := kept.QueryRow("SELECT language FROM players").Scan(&language); err != nil || language != "tr" {
		t.Errorf("the copy has %q: %v", language, err)
	}
}

func TestAMigrationThatFailsLeavesNoCopyToPileUp(t *testing.T) {
	path := fileAt(t, 5, "CREATE TABLE certificates (in_the_way TEXT)")
	if _, err := Open(t.Context(), path, noon, nil); err == nil || len(must(filepath.Glob(path+".*"))) != 0 {
		t.Errorf("error: %v; copies: %v", err, must(filepath.Glob(path+".*")))
	}
	if err := CheckFormat(t.Context(), path); err == nil || !strings.Contains(err.Error(), "format 5") {
		t.Errorf("error: %v", err)
	}
}

func TestAProofOfAPasswordLapsesWhenThatIsChanged(t *testing.T) {
	g := newTable(t)
	proof := must(g.Authenticate(t.Context(), "ayse", "correct horse"))
	before := g.Recheck(t.Context(), proof)
	must(g.Accounts.ResetPassword(t.Context(), "ayse"))
	if after := g.Recheck(t.Context(), proof); before != nil || !errors.Is(after, accounts.ErrWrongSignIn) {
		t.Errorf("before: %v; after: %v", before, after)
	}
}

func TestAFullDiskIsNamedAndLosesNothing(t *testing.T) {
	g := newTable(t)
	must(g.core.Writer.Conn.ExecContext(t.Context(), "PRAGMA max_page_count = 1"))
	var err error
	said := -1
	for ; err == nil; said++ {
		err = g.Chat.Say(t.Context(), g.game, g.players[0], strings.Repeat("ş", 500))
	}
	if !errors.Is(err, model.ErrDisk) {
		t.Fatal(err)
	}
	must(g.core.Writer.Conn.ExecContext(t.Context(), "PRAGMA max_page_count = 100000"))
	g.do(t, 0, game.Play{Turn: "53: 8/3 6/3"})
	chat := must(g.GamePage(t.Context(), g.game, g.players[1], GamePageOptions{Messages: model.All})).Chat
	if len(chat) != said {
		t.Errorf("%d messages were taken, and %d are there", said, len(chat))
	}
}
