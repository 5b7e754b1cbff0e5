package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// replicate runs Litestream beside a site, with the docs' configuration and a folder for its bucket.
func replicate(t *testing.T, s *server) (litestream func(args ...string) *exec.Cmd, replica string) {
	t.Helper()
	binary, replica := installed(t, "Litestream", "litestream"), t.TempDir()
	_, rest, _ := strings.Cut(string(must(os.ReadFile("../../docs/backups.md"))), "```yaml\n")
	config, _, _ := strings.Cut(rest, "```")
	config = strings.NewReplacer("/var/lib/tavla/tavla.db", s.database(), "s3://BUCKET/tavla", "file://"+replica).Replace(config)
	if strings.Contains(config, "s3:") {
		t.Fatal("the replica is not the test's own folder")
	}
	file := filepath.Join(t.TempDir(), "litestream.yml")
	must(0, os.WriteFile(file, []byte(config), 0o600))
	return func(args ...string) *exec.Cmd {
		return exec.CommandContext(t.Context(), binary, slices.Insert(args, 1, "-config", file)...)
	}, replica
}

func TestASiteWhoseFolderIsGoneIsRestoredFromLitestream(t *testing.T) {
	s := startServer(t)
	litestream, replica := replicate(t, s)
	copier := litestream("replicate")
	must(0, copier.Start())
	players := s.signUpMany(7)
	games, played := ring(players[1:]), []time.Time{}
	// A copy that appears has all that was played before the one before it appeared.
	playThrough := func(copies int) {
		files := func() int { return len(must(filepath.Glob(replica + "/ltx/0/*.ltx"))) }
		for range copies {
			before := files()
			eventually(t, "a copy", func() bool {
				games[len(played)%len(games)].play(1)
				played = append(played, time.Now())
				return files() > before
			})
		}
	}
	playThrough(1)
	players[0].ask("/settings/delete", "current=correct+horse") // which tries to cut the log short, under Litestream's lock
	safe := len(played)
	playThrough(2)
	for range 50 {
		games[len(played)%len(games)].play(1)
		played = append(played, time.Now())
	}
	_, _ = copier.Process.Kill(), copier.Wait()
	s.kill()
	killed := time.Now()
	must(0, errors.Join(os.RemoveAll(s.dir), os.Mkdir(s.dir, 0o700)))

	mentions(t, failure(t, s.dir, "serve", "--no-create"), "forbids")
	fetched := filepath.Join(t.TempDir(), "fetched.db")
	if said, err := litestream("restore", "-o", fetched, s.database()).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, said)
	}
	s.command(t, "restore", fetched)
	s.flags = []string{"--no-create"}
	s.start(t, "127.0.0.1:0")
	kept := 0
	for _, g := range games {
		g.check(t, safe/len(games), g.ply)
		kept += g.ply
		g.play(1)
	}
	status, _ := s.visitor().read("/users/player0", "")
	same(t, "the deleted account", fmt.Sprint(status), "404")
	t.Logf("%d of %d turns were lost, those of the last %v", len(played)-kept, len(played), killed.Sub(append(played, killed)[kept]).Round(time.Millisecond))
}
