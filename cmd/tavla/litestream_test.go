package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// newSite follows the recipes for a new site with Litestream.
func (m *machine) newSite() *server {
	m.t.Helper()
	m.install()
	m.follow("backups.md", "enable --now tavla-litestream")
	return m.site
}

func (m *machine) copies() int { return len(must(filepath.Glob(m.bucket + "/ltx/0/*.ltx"))) }

// awaitRefusal waits for Litestream's unit to say something and fail.
func (m *machine) awaitRefusal(words string) {
	m.t.Helper()
	eventually(m.t, words, func() bool {
		said, _ := os.ReadFile(m.root + "/journal") // It is not there at first.
		return strings.Contains(string(said), words)
	})
	if m.copier.Wait() == nil {
		m.t.Error("the unit did not fail")
	}
}

// takeOver points the games' players at this machine's site.
func (m *machine) takeOver(games []*duel) {
	for _, g := range games {
		g.players[0].server, g.players[1].server = m.site, m.site
	}
}

func TestASiteMovesFromMachineToMachineByTheLitestreamRecipes(t *testing.T) {
	t.Parallel()
	bucket := t.TempDir()
	first := newMachine(t, bucket)
	players := first.newSite().signUpMany(7)
	games, played := ring(players[1:]), []time.Time{}
	play := func() {
		games[len(played)%len(games)].play(1)
		played = append(played, time.Now())
	}
	// A copy that appears has all that was played before the one before it appeared.
	workThrough := func(m *machine, copies int, work func()) {
		for range copies {
			before := m.copies()
			eventually(t, "a copy", func() bool {
				work()
				return m.copies() > before
			})
		}
	}
	workThrough(first, 1, play)
	// Deleting an account tries to truncate the write-ahead log, while Litestream holds its lock.
	players[0].ask("/settings/delete", "current=correct+horse")
	safe := len(played)
	workThrough(first, 2, play)
	for range 50 {
		play()
	}
	first.powerOff()
	lost, copies := time.Now(), first.copies()

	// The second machine's host begins by mistake with an empty site.
	second := newMachine(t, bucket)
	second.newSite()
	second.awaitRefusal("is a copy of another site")
	same(t, "the copies in the bucket", fmt.Sprint(second.copies()), fmt.Sprint(copies))
	second.follow("backups.md", "tavla restore")
	second.takeOver(games)
	kept := 0
	for _, g := range games {
		g.check(t, safe/len(games), g.ply)
		kept += g.ply
	}
	t.Logf("%d of %d turns were lost, those of the last %v",
		len(played)-kept, len(played), lost.Sub(append(played, lost)[kept]).Round(time.Millisecond))
	status, _ := second.site.visitor().read("/users/player0", "")
	same(t, "the deleted account", fmt.Sprint(status), "404")

	// What is played after a restore is copied too.
	games[0].play(2)
	workThrough(second, 2, func() { games[1].play(1) })
	second.powerOff()
	third := newMachine(t, bucket)
	third.install()
	third.follow("backups.md", "tavla restore")
	third.takeOver(games)
	games[0].check(t, games[0].ply, games[0].ply)
	same(t, "copies that others could read", first.read("/exposed")+second.read("/exposed")+third.read("/exposed"), "")
	same(t, "the folder", fmt.Sprint(must(os.Stat(third.site.dir)).Mode()), "drwx------")
}

func TestLitestreamDoesNotTakeANewDatabaseForTheOneThatWentMissing(t *testing.T) {
	t.Parallel()
	m := newMachine(t, t.TempDir())
	m.newSite().signUp("ayse")
	eventually(t, "a copy", func() bool { return m.copies() > 0 })
	m.powerOff()
	for _, file := range must(filepath.Glob(m.site.database() + "*")) {
		must(0, os.Remove(file))
	}
	m.run("tavla init --db /var/lib/tavla/tavla.db")
	m.systemctl("start tavla")
	m.awaitRefusal("is a copy of another site")
}

func TestTheLitestreamThatStopsCopyingAfterARestoreIsRefused(t *testing.T) {
	t.Parallel()
	m := newMachine(t, t.TempDir())
	m.write("/usr/bin/litestream", "#!/bin/sh\necho v0.5.0\n")
	m.install()
	m.follow("backups.md", "enable --now tavla-litestream")
	m.awaitRefusal("0.5.1 or later")
}
