package db

import (
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"zarsiztavla/db/internal/store"
)

func holds(t *testing.T, s Schedule, want string) {
	t.Helper()
	if got := strings.Join(store.Map(must(os.ReadDir(s.Folder)), os.DirEntry.Name), " "); got != want {
		t.Errorf("the folder has %s, want %s", got, want)
	}
}

func runForHours(t *testing.T, s Schedule, path string, hours int) {
	t.Helper()
	for hour := range hours {
		must(s.Run(t.Context(), path, noon().Add(time.Duration(hour)*time.Hour)))
	}
}

func TestAScheduleKeepsSoManyCheckedBackupsAndNoBadOnePushesThemOut(t *testing.T) {
	path, _ := closedFile(t)
	s := Schedule{Folder: t.TempDir(), Every: 6 * time.Hour, Keep: 2}
	for _, name := range []string{"mine.db", uncheckedName(must(placeOf(path, s.Folder))) + ".part1"} {
		must(0, os.WriteFile(filepath.Join(s.Folder, name), nil, 0o600))
	}
	runForHours(t, s, path, 15)
	const want = "mine.db tavla-20261225T180000.db tavla-20261226T000000.db"
	holds(t, s, want)
	file := must(sql.Open("sqlite", path))
	must(file.Exec("DELETE FROM seats"))
	file.Close()
	_, err := s.Run(t.Context(), path, noon().Add(48*time.Hour))
	refused(t, "a damaged database", err, "damaged")
	holds(t, s, want)
}

func TestAScheduleNeitherCountsNorDeletesNorReplacesAnotherDatabasesBackups(t *testing.T) {
	for what, other := range map[string]func(path string) string{
		"an empty one in its place": func(path string) string {
			must(0, os.Remove(path))
			must(0, must(Open(t.Context(), path, noon, nil)).Close())
			return path
		},
		"a clone beside it": func(path string) string {
			must(0, Backup(t.Context(), path, path+"2"))
			return path + "2"
		},
	} {
		t.Run(what, func(t *testing.T) {
			path, _ := closedFile(t)
			s := Schedule{Folder: t.TempDir(), Every: 6 * time.Hour, Keep: 1}
			runForHours(t, s, path, 1)
			path = other(path)
			runForHours(t, s, path, 1)
			holds(t, s, "tavla-20261225T115959.db tavla-20261225T120000.db")
			runForHours(t, s, path, 13)
			holds(t, s, "tavla-20261225T120000.db tavla-20261226T000000.db")
			if good := must(Verify(t.Context(), must(s.Backups())[0].Path)); good.Turns != 1 {
				t.Errorf("the first database's backup has %v", good)
			}
		})
	}
}

func TestAScheduleKnowsItsBackupsAfterAnUpgradeAMoveAndARestore(t *testing.T) {
	path, _ := closedFile(t)
	home, moved := filepath.Join(t.TempDir(), "home"), filepath.Join(t.TempDir(), "moved")
	s := Schedule{Folder: filepath.Join(home, "backups"), Every: time.Hour, Keep: 1}
	must(0, os.MkdirAll(s.Folder, 0o700))
	must(0, Backup(t.Context(), path, filepath.Join(s.Folder, "tavla-20261201T000000.db"))) // as the last release made it
	must(0, os.WriteFile(filepath.Join(s.Folder, "tavla-20261202T000000.db"), []byte("unreadable"), 0o600))
	must(0, os.Rename(path, filepath.Join(home, "tavla.db")))
	runForHours(t, s, filepath.Join(home, "tavla.db"), 1)
	holds(t, s, "tavla-20261202T000000.db tavla-20261225T120000.db")

	must(0, os.Rename(home, moved))
	s.Folder, path = filepath.Join(moved, "backups"), filepath.Join(moved, "tavla.db")
	if _, _, err := Restore(t.Context(), path, must(s.Backups())[1].Path, noon()); err != nil {
		t.Fatal(err)
	}
	runForHours(t, s, path, 2)
	holds(t, s, "tavla-20261202T000000.db tavla-20261225T130000.db")
}
