package main

import (
	"database/sql"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"zarsiztavla/engine"
)

// storm plays all the games at once, and calls midway after so many turns. Each game goes
// on until midway has returned, or the server stops answering.
func storm(t *testing.T, games []*duel, turns int, midway func()) {
	t.Helper()
	var played atomic.Int64
	var over atomic.Bool
	each(len(games), func(i int) {
		for g := games[i]; !over.Load() && g.ply < len(longGame()); {
			response, err := g.mover().send(g.path+"/turn", g.form())
			if err != nil {
				return
			} else if response.StatusCode != http.StatusSeeOther {
				t.Errorf("turn %d: %s", g.ply, response.Status)
				return
			}
			if g.ply++; played.Add(1) == int64(turns) {
				midway()
				over.Store(true)
			}
		}
	})
}

// check holds a stored game to its script, for from least to most turns, and goes on from there.
func (d *duel) check(t *testing.T, least, most int) {
	t.Helper()
	state := d.state()
	d.ply = len(state.Turns)
	_, record := d.mover().read(d.path+"/record", "")
	replayed, _, _ := call(record, "replay", "-")
	script := slices.EqualFunc(state.Turns, longGame()[:d.ply], func(text string, turn engine.Turn) bool {
		return text == turn.String()
	})
	if d.ply < least || d.ply > most || !script || replayed != fmt.Sprintln(state.Position, d.ply, "*") {
		t.Errorf("%s should have from %d to %d turns. It has %v, and replays to %s", d.path, least, most, state, replayed)
	}
}

func (s *server) checkFile(t *testing.T) {
	t.Helper()
	file, verdict := must(sql.Open("sqlite", s.database())), ""
	defer file.Close()
	const query = `SELECT integrity_check || (SELECT count(*) FROM pragma_foreign_key_check)
		FROM pragma_integrity_check`
	if err := file.QueryRow(query).Scan(&verdict); verdict != "ok0" {
		t.Errorf("the file is %s: %v", verdict, err)
	}
}

func TestEveryTurnThatWasAnsweredOutlastsBeingKilled(t *testing.T) {
	t.Parallel()
	s, random := startServer(t), rand.New(rand.NewPCG(9, 9))
	games := ring(s.signUpMany(12))
	for range 8 {
		storm(t, games, 10+random.IntN(60), func() { _ = s.cmd.Process.Kill() })
		if t.Failed() || s.cmd.Wait() == nil {
			t.Fatal("the server was not killed")
		}
		s.start(t, "127.0.0.1:0")
		for _, g := range games {
			g.check(t, g.ply, g.ply+1) // one may have been stored, and not yet answered
		}
	}
	s.checkFile(t)
}

func TestABackupTakenUnderLoadIsRestored(t *testing.T) {
	t.Parallel()
	s, restored := startServer(t), t.TempDir()
	games, target := ring(s.signUpMany(6)), filepath.Join(restored, "tavla.db")
	each(len(games), func(i int) { games[i].play(5) })
	storm(t, games, 30, func() {
		if _, errs, status := call("", "backup", "--db", s.database(), target); status != 0 {
			t.Error(errs)
		}
	})
	for _, taken := range []string{target, s.database()} {
		if _, errs, _ := call("", "backup", "--db", s.database(), taken); !strings.Contains(errs, "there already") {
			t.Errorf("a copy over %s gives %q", taken, errs)
		}
	}
	s.stop(t)
	s.dir = restored
	same(t, "the copy", fmt.Sprint(s.files(), must(os.Stat(target)).Mode()), "tavla.db-rw-------")
	s.start(t, "127.0.0.1:0")
	s.checkFile(t)
	for _, g := range games {
		g.check(t, 5, g.ply)
		g.play(1) // with the sign-in that it had
	}
	s.stop(t)
}

// refusedWhile checks that a turn is refused for a cause, kept, and taken once that has passed.
func refusedWhile(t *testing.T, g *duel, cause string, mend func()) {
	t.Helper()
	status, page := g.mover().read(g.path+"/turn", g.form())
	if status != http.StatusServiceUnavailable || !strings.Contains(page, cause) ||
		!strings.Contains(page, `value="`+longGame()[g.ply].String()+`"`) {
		t.Errorf("status %d: %.300s", status, page[max(0, strings.Index(page, `class="problem"`)):])
	}
	mend()
	g.check(t, g.ply, g.ply)
	g.play(1)
}

func TestALockedDatabaseIsNamedAndTheTurnIsKept(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	g := newDuel(s.signUp("ayse"), s.signUp("baris"))
	file := must(sql.Open("sqlite", s.database()+"?_txlock=immediate&_pragma=busy_timeout(5000)"))
	defer file.Close()
	lock := must(file.Begin())
	refusedWhile(t, g, "database is locked", func() { _ = lock.Rollback() })
}
