package db

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/pressly/goose/v3"

	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/internal/tournaments"
	"zarsiztavla/db/model"
)

// tournamentsOfFormat13 has a private club's Swiss, which ayse and baris shared though his bye would now put him first,
// a round robin whose leader left, and a Swiss to come with an expelled member in it.
const tournamentsOfFormat13 = `
INSERT INTO players (id, name, name_key, password_hash, recovery_hash, created_at) VALUES
	(101, 'ayse', 'ayse', '', '', 1), (102, 'baris', 'baris', '', '', 1), (103, 'can', 'can', '', '', 1),
	(104, 'deniz', 'deniz', '', '', 1), (105, 'efe', 'efe', '', '', 1);
INSERT INTO clubs VALUES ('moda', 'Moda', '', 0, 'key', 1);
INSERT INTO memberships VALUES ('moda', 101, 'admin', 1), ('moda', 103, 'removed', 1);
INSERT INTO tournaments VALUES
	('swiss', 'Kupa', 101, 'moda', 'swiss', 0, 0, 2, 3, 1, 0, 0, 0, 'finished', 0, 0, 0, 1),
	('league', 'Lig', 101, '', 'round-robin', 0, 0, 0, 3, 1, 0, 0, 0, 'finished', 0, 0, 0, 1),
	('next', 'Kupa', 101, 'moda', 'swiss', 0, 0, 2, 3, 1, 0, 0, 0, 'open', 0, 0, 0, 1);
INSERT INTO entrants VALUES
	('swiss', 101, 'in', 0, 1, 2, 1), ('swiss', 102, 'in', 4, 1, 2, 1), ('swiss', 103, 'in', 1, 3, 1, 0),
	('swiss', 104, 'in', 2, 3, 1, 0), ('swiss', 105, 'in', 3, 5, 0, 0),
	('league', 101, 'left', 0, 1, 3, 0), ('league', 102, 'in', 1, 2, 2, 1), ('league', 103, 'in', 2, 3, 1, 0),
	('next', 101, 'in', -1, 0, 0, 0), ('next', 103, 'in', -1, 0, 0, 0);
INSERT INTO pairings VALUES
	('swiss', 1, 0, 0, 2, '1-0', 0, 0), ('swiss', 1, 1, 1, 3, '1-0', 0, 0), ('swiss', 1, 2, 4, -1, '1-0', 0, 0),
	('swiss', 2, 0, 3, 0, '0-1', 0, 0), ('swiss', 2, 1, 1, 4, '0-1', 0, 0), ('swiss', 2, 2, 2, -1, '1-0', 0, 0),
	('league', 1, 0, 0, -1, '1-0', 0, 0), ('league', 1, 1, 2, 1, '0-1', 0, 0),
	('league', 2, 0, 1, -1, '1-0', 0, 0), ('league', 2, 1, 0, 2, '1-0', 0, 0),
	('league', 3, 0, 2, -1, '1-0', 0, 0), ('league', 3, 1, 1, 0, '0-1', 0, 0);`

func TestStoredTournamentsKeepTheirWinnersAndTheirClubsPrivacy(t *testing.T) {
	path := filepath.Join(t.TempDir(), "tavla.db")
	if err := os.WriteFile(path, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	file := must(store.Connect(path, store.ReadWrite, "", 1))
	provider := must(goose.NewProvider(goose.DialectSQLite3, file, must(fs.Sub(migrations, "migrations"))))
	must(provider.UpTo(t.Context(), 13))
	must(file.ExecContext(t.Context(), tournamentsOfFormat13))
	if err := file.Close(); err != nil {
		t.Fatal(err)
	}

	d := open(t, path)
	for id, want := range map[model.TournamentID]string{
		"swiss":  "[0 4] [{0 1 2 0 1} {4 1 2 0 1} {1 3 1 0 2} {2 3 1 0 2} {3 5 0 0 3}]",
		"league": "[1] [{1 1 2 0 1} {2 2 1 0 0} {0 3 3 0 3}]",
		"next":   "[] [{0 1 0 0 0}]",
	} {
		table := must(d.Tournaments.Crosstable(t.Context(), id))
		if got := fmt.Sprint(table.Winners, table.Standings); got != want {
			t.Errorf("%s: got %s, want %s", id, got, want)
		}
	}
	if _, err := d.Tournaments.Viewer(t.Context(), "swiss", 0); !errors.Is(err, tournaments.ErrPrivate) {
		t.Errorf("a stranger gets %v", err)
	}
}
