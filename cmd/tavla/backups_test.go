package main

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

// awaitBackups waits until the folder beside the database has so many.
func (s *server) awaitBackups(t *testing.T, count int) (backups []string) {
	t.Helper()
	eventually(t, "a backup", func() bool {
		backups = must(filepath.Glob(filepath.Join(s.dir, "backups", "tavla-2*.db")))
		return len(backups) >= count
	})
	return backups
}

func TestASiteBacksItselfUpUnaskedAndIsNotReplacedByAnEmptyOne(t *testing.T) {
	t.Parallel()
	s := startServerIn(t, t.TempDir(), "--backup-dir", "off")
	newDuel(s.signUp("ayse"), s.signUp("baris")).play(2)
	s.stop(t)
	same(t, "the files with backups off", s.files(), "tavla.db")

	s.flags = []string{"--backup-keep", "1"}
	s.start(t, "127.0.0.1:0")
	good := s.awaitBackups(t, 1)[0]
	s.stop(t)
	same(t, "who may read it", fmt.Sprint(must(os.Stat(filepath.Dir(good))).Mode(), must(os.Stat(good)).Mode()),
		"drwx------ -rw-------")

	must(0, os.Remove(s.database()))
	refused := program(t.TempDir(), "serve", "--addr", "127.0.0.1:0", "--db", s.database())
	refused.Stderr = nil
	said, _ := refused.CombinedOutput()
	same(t, "the status and the files", fmt.Sprint(refused.ProcessState.ExitCode(), " ", s.files()), "1 backups")
	mentions(t, string(said), fmt.Sprintf("tavla restore --db %q %q", s.database(), good))
	mentions(t, string(said), "tavla init")
	mistyped := program(t.TempDir(), "serve", "--addr", "127.0.0.1:0", "--db", s.database()+"x")
	mistyped.Stderr = nil
	said, _ = mistyped.CombinedOutput()
	mentions(t, string(said), "They are of a database at another path")

	s.command(t, "init")
	s.start(t, "127.0.0.1:0")
	s.awaitBackups(t, 2)
	s.stop(t)
	mentions(t, s.command(t, "restore", good), "accounts: 2, games: 1, turns: 2")
}
