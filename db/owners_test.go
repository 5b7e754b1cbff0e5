package db

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/pressly/goose/v3"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
)

// clubsOfFormat13 has a club with two admins, and one whose admins are suspended or a bot.
const clubsOfFormat13 = `
INSERT INTO players (id, name, name_key, password_hash, recovery_hash, created_at, suspended, bot) VALUES
	(101, 'ayse', 'ayse', '', '', 1, 0, 0), (102, 'baris', 'baris', '', '', 1, 0, 0),
	(103, 'can', 'can', '', '', 1, 0, 0), (104, 'troll', 'troll', '', '', 1, 1, 0),
	(105, 'robot', 'robot', '', '', 1, 0, 1);
INSERT INTO clubs VALUES ('healthy', 'Moda', '', 1, 'key', 1), ('stranded', 'Bebek', '', 1, 'key', 1);
INSERT INTO memberships VALUES
	('healthy', 101, 'member', 1), ('healthy', 102, 'admin', 3), ('healthy', 103, 'admin', 2),
	('stranded', 104, 'admin', 1), ('stranded', 105, 'admin', 2), ('stranded', 101, 'removed', 3),
	('stranded', 102, 'member', 4), ('stranded', 103, 'member', 5);`

func TestEachStoredClubGetsAnOwnerWhoCanRunIt(t *testing.T) {
	path := filepath.Join(t.TempDir(), "tavla.db")
	if err := os.WriteFile(path, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	file := must(store.Connect(path, store.ReadWrite, "", 1))
	must(must(goose.NewProvider(goose.DialectSQLite3, file, must(fs.Sub(migrations, "migrations")))).UpTo(t.Context(), 13))
	must(file.ExecContext(t.Context(), clubsOfFormat13))
	if err := file.Close(); err != nil {
		t.Fatal(err)
	}

	d := open(t, path)
	for id, owner := range map[model.ClubID]account.ID{"healthy": 103, "stranded": 102} {
		home := must(d.Clubs.Club(t.Context(), id, owner, ""))
		if home.Owner != owner || home.Role != model.Admin {
			t.Errorf("%s is owned by %d, and %d is its %q", id, home.Owner, owner, home.Role)
		}
	}
}
