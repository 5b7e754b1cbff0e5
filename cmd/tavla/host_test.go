package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func (s *server) command(t *testing.T, name string, args ...string) string {
	t.Helper()
	out, errs, status := call("", append([]string{name, "--db", s.database()}, args...)...)
	if status != 0 {
		t.Fatal(errs)
	}
	return out
}

// failure runs the program in a folder, and returns what it says as it fails.
func failure(t *testing.T, dir string, args ...string) string {
	t.Helper()
	cmd := program(dir, args...)
	cmd.Stderr = nil
	said, err := cmd.CombinedOutput()
	if err == nil {
		t.Errorf("%v did not fail", args)
	}
	return string(said)
}

func mentions(t *testing.T, text, part string) {
	t.Helper()
	if !strings.Contains(text, part) {
		t.Errorf("%q is not in %.500s", part, text)
	}
}

func TestServeSaysThatItMakesADatabaseAndRefusesToWhenForbiddenOrBesideAnother(t *testing.T) {
	t.Parallel()
	s := startServerIn(t, t.TempDir())
	link := filepath.Join(t.TempDir(), "link.db")
	must(0, os.Symlink(s.database(), link))
	for _, path := range []string{"tavla.db", link} {
		mentions(t, failure(t, s.dir, "serve", "--addr", "127.0.0.1:0", "--db", path), "another tavla serve has it open")
	}
	s.stop(t)
	mentions(t, s.log.String(), `"level":"INFO","msg":"making a new database"`)

	s.dir, s.flags = t.TempDir(), []string{"--no-create"}
	mentions(t, failure(t, s.dir, "serve", "--no-create"), "--no-create forbids")
	same(t, "what the refusal leaves", s.files(), "")
	s.command(t, "init")
	mentions(t, failure(t, s.dir, "init"), "there already")
	s.log.Reset()
	s.start(t, "127.0.0.1:0")
	s.stop(t)
	same(t, "a second database", fmt.Sprint(strings.Contains(s.log.String(), "making a new")), "false")
}

func TestAScheduledBackupIsRestoredOverASiteThatWasKilled(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	g := newDuel(s.signUp("ayse"), s.signUp("baris")).play(4)
	s.stop(t)
	folder := filepath.Join(t.TempDir(), "backups")
	s.flags = []string{"--backup-dir", folder}
	s.start(t, "127.0.0.1:0")
	var backups []string
	eventually(t, "a backup", func() bool {
		backups = must(filepath.Glob(folder + "/tavla-2*.db"))
		return len(backups) > 0
	})
	g.play(3)
	mentions(t, s.command(t, "check"), "accounts: 2, games: 1, turns: 7")
	mentions(t, failure(t, s.dir, "restore", backups[0]), "stop that one first")
	s.kill()

	cut := filepath.Join(folder, "cut.db")
	must(0, os.WriteFile(cut, must(os.ReadFile(backups[0]))[:5000], 0o600))
	mentions(t, failure(t, s.dir, "restore", cut), "cut short")
	mentions(t, s.command(t, "restore", backups[0]), "turns: 4")
	mentions(t, s.command(t, "check", must(filepath.Glob(s.database() + ".replaced-*"))[0]), "turns: 7")
	s.start(t, "127.0.0.1:0")
	g.check(t, 4, 4)
	g.play(1)
}

func TestABannerIsShownToEveryoneInTheirLanguageUntilItIsCleared(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	page := func(language string) string {
		visitor := s.visitor()
		visitor.cookie = "tavla_preferences=language=" + language
		_, body := visitor.read("/rules", "")
		return body
	}
	s.command(t, "banner", "--turkish", "Bakım var", "Back at <b>9")
	mentions(t, page("en"), "Back at &lt;b&gt;9")
	mentions(t, page("tr"), "Bakım var")
	mentions(t, failure(t, s.dir, "banner"), "give a text")
	s.command(t, "banner", "--clear")
	same(t, "a banner", fmt.Sprint(strings.Contains(page("tr"), `id="banner"`)), "false")
}

func TestTheVersionOfABuildFromACloneNamesItsCommit(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("It builds the program.")
	}
	commit, err := exec.Command("git", "rev-parse", "HEAD").Output()
	if err != nil {
		t.Skip("this is not a clone")
	}
	built := filepath.Join(t.TempDir(), "tavla")
	must(exec.Command("make", "-C", "../..", "build", "BINARY="+built).Output())
	said := string(must(exec.Command(built, "version").Output()))
	mentions(t, said, "commit "+strings.TrimSpace(string(commit)))
	mentions(t, said, fmt.Sprintln("database format", len(must(os.ReadDir("../../db/migrations")))))
}
