package main

import (
	"context"
	"database/sql"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"zarsiztavla/engine/game"
)

// These benchmarks drive the real program from another process. Each takes its two
// sides in turns, so that a change in the machine's load falls on both.

const (
	rounds = 5
	spell  = time.Second
)

// perSecond is how often so many callers at once get something done in one spell.
func perSecond(callers int, do func(caller int)) float64 {
	var done atomic.Int64
	start := time.Now()
	each(callers, func(caller int) {
		for ; time.Since(start) < spell; done.Add(1) {
			do(caller)
		}
	})
	return float64(done.Load()) / time.Since(start).Seconds()
}

func timed(do func()) float64 {
	start := time.Now()
	do()
	return time.Since(start).Seconds() * 1000
}

func percentile(values []float64, percent int) float64 {
	slices.Sort(values)
	return values[(len(values)-1)*percent/100]
}

// compare reports the median of each of two measures, and their ratio.
func compare(b *testing.B, times int, unit, name, baseName string, measure, base func() float64) {
	var values, bases []float64
	for b.Loop() {
		for range times {
			values, bases = append(values, measure()), append(bases, base())
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(percentile(values, 50), name+"-"+unit)
	b.ReportMetric(percentile(bases, 50), baseName+"-"+unit)
	b.ReportMetric(percentile(values, 50)/percentile(bases, 50), "ratio")
}

// BenchmarkGamePage shows games, without gzip, to the players who are to move, which costs the most and is never
// cached, and to spectators who are signed in. An update is what a spectator's page fetches after a turn, with gzip.
func BenchmarkGamePage(b *testing.B) {
	s := startServer(b)
	games := ring(s.signUpMany(16))
	each(len(games), func(i int) {
		games[i].turns = goodGame()
		games[i].play(10 + 3*i)
	})
	watcher := s.signUp("watcher")
	for _, reader := range []struct {
		name  string
		fetch func(i int)
	}{
		{"player", func(i int) { games[i].mover().drain(games[i].path) }},
		{"watcher", func(i int) { watcher.drain(games[i].path) }},
		{"update", func(i int) { watcher.drainUpdate(games[i].path) }},
	} {
		b.Run(reader.name, func(b *testing.B) {
			compare(b, rounds, "a-second", "pages", "healthz", func() float64 {
				return perSecond(len(games), reader.fetch)
			}, func() float64 {
				return perSecond(len(games), func(i int) { games[i].mover().drain("/healthz") })
			})
		})
	}
}

// drainUpdate fetches a page as htmx does, and says how many bytes that took with gzip.
func (c client) drainUpdate(path string) int64 {
	r := c.request(path, "")
	r.Header.Set("HX-Request", "true")
	r.Header.Set("Accept-Encoding", "gzip")
	response := must(connections.RoundTrip(r))
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		panic(path + ": " + response.Status)
	}
	return must(io.Copy(io.Discard, response.Body))
}

// BenchmarkTurnUpdate weighs what a page fetches after its opponent's turn, with gzip.
func BenchmarkTurnUpdate(b *testing.B) {
	s := startServer(b)
	var sizes []float64
	for b.Loop() {
		g := newDuel(s.signUp(fmt.Sprint("ayse", len(sizes))), s.signUp(fmt.Sprint("baris", len(sizes))))
		g.turns = goodGame()
		for range len(g.turns) - 1 {
			sizes = append(sizes, float64(g.play(1).mover().drainUpdate(g.path)))
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(percentile(sizes, 50), "median-bytes")
	b.ReportMetric(percentile(sizes, 100), "most-bytes")
}

func BenchmarkTurns(b *testing.B) {
	s := startServer(b)
	players := s.signUpMany(64)
	const pragmas = "?_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=foreign_keys(1)"
	bare := must(sql.Open("sqlite", "file:"+filepath.Join(s.dir, "bare.db")+pragmas))
	defer bare.Close()
	bare.SetMaxOpenConns(1)
	must(bare.Exec("CREATE TABLE rows (id INTEGER PRIMARY KEY, text TEXT)"))
	insert := must(bare.Prepare("INSERT INTO rows (text) VALUES ('53: 8/3 6/3')"))
	compare(b, rounds, "a-second", "turns", "bare-commits", func() float64 {
		games := ring(players)
		return perSecond(len(games), func(i int) { games[i].play(1) })
	}, func() float64 { return perSecond(1, func(int) { must(insert.Exec()) }) })
}

// BenchmarkLongGame plays a turn, and shows the page to the next player.
func BenchmarkLongGame(b *testing.B) {
	const count = 40
	players := startServer(b).signUpMany(count)
	young, old := ring(players), ring(players)
	each(count, func(i int) {
		young[i].play(2)
		old[i].play(497)
	})
	turn := func(games []*duel) func() float64 {
		next := 0
		return func() float64 {
			g := games[next%count]
			next++
			return timed(func() { g.play(1).mover().ask(g.path, "") })
		}
	}
	compare(b, 5*count, "ms", "turn-500", "turn-5", turn(old), turn(young))
}

// BenchmarkBusyEngine shows a game while a hundred others wait for the top level, and
// reviews wait behind those.
func BenchmarkBusyEngine(b *testing.B) {
	idle, busy := startServer(b), startServer(b)
	page := func(s *server) func() float64 {
		g := newDuel(s.signUp("ayse"), s.signUp("baris")).play(20)
		return func() float64 { return timed(func() { g.mover().ask(g.path, "") }) }
	}
	quiet, loaded := page(idle), page(busy)
	var idleTimes, busyTimes []float64
	for b.Loop() {
		for range 1000 {
			idleTimes = append(idleTimes, quiet())
		}
		players := busy.signUpMany(2)
		for range 4 {
			g := newDuel(players[0], players[1]).play(400)
			g.mover().ask(g.path+"/resign", "x=")
		}
		for range 4 {
			for range 100 {
				players[0].ask(players[0].ask("/challenges", "bot=5")+"/pick", "number=1") // unless they tie, the computer starts
			}
			for range 1000 {
				busyTimes = append(busyTimes, loaded())
			}
		}
	}
	b.ReportMetric(0, "ns/op")
	for _, percent := range []int{50, 99} {
		b.ReportMetric(percentile(idleTimes, percent), fmt.Sprint("idle-p", percent, "-ms"))
		b.ReportMetric(percentile(busyTimes, percent)/percentile(idleTimes, percent), fmt.Sprint("p", percent, "-ratio"))
	}
}

// seeded is a server with so many finished games of 40 turns, of which a fiftieth are
// those of the first player of the game that it returns. They are copies of a real one.
func seeded(b *testing.B, games int) *duel {
	s := startServer(b)
	ayse, baris := s.signUp("ayse"), s.signUp("baris")
	ayse.ask(newDuel(ayse, baris).play(40).path+"/resign", "x=")
	s.stop(b)
	s.edit(fmt.Sprintf(`
		CREATE TEMP TABLE n AS
			WITH RECURSIVE n (i) AS (SELECT 101 UNION ALL SELECT i + 1 FROM n WHERE i < 100 + %[1]d) SELECT i FROM n;
		INSERT INTO players (id, name, name_key, password_hash, recovery_hash, created_at)
			SELECT i, 'p' || i, 'p' || i, '', '', 1 FROM n WHERE i <= 101 + %[1]d / 10;
		INSERT INTO games (id, public_id, rules, picks, position, ply, reason, winner_seat, created_at, updated_at)
			SELECT i, lower(hex(randomblob(8))), rules, picks, position, ply, reason, winner_seat, i, i
			FROM n, games WHERE id = 1;
		INSERT INTO seats (game_id, seat, player_id, standing, ended_at)
			SELECT i, seat, iif(i %% 50 = 0, player_id, 101 + (i + seat) %% (%[1]d / 10)), standing, i
			FROM n, seats WHERE game_id = 1;
		INSERT INTO turns SELECT i, ply, turn, position, i, 0 FROM n CROSS JOIN turns WHERE game_id = 1;
		INSERT INTO notices (player_id, kind, other_id, game_id, unread, created_at)
			SELECT player_id, standing, player_id, game_id, 0, unixepoch() * 1000 FROM seats WHERE game_id > 1;
		DELETE FROM reviews;`, games))
	s.start(b, "127.0.0.1:0")
	for range 9 {
		newDuel(ayse, baris)
	}
	return newDuel(ayse, baris).play(20)
}

func BenchmarkManyGames(b *testing.B) {
	small, large := seeded(b, 10_000), seeded(b, 100_000)
	for _, name := range []string{"home", "game", "history"} {
		page := func(g *duel) func() float64 {
			path := map[string]string{"home": "/", "game": g.path, "history": "/history"}[name]
			return func() float64 { return timed(func() { g.mover().ask(path, "") }) }
		}
		b.Run(name, func(b *testing.B) {
			compare(b, 500, "ms", "100k", "10k", page(large), page(small))
			b.ReportMetric(float64(must(os.Stat(large.mover().database())).Size())/1e6, "100k-MB")
		})
	}
}

// BenchmarkLongPages shows a game while four clients at one address loop a page of 900 turns, at up
// to 200 requests a second each, with the rates kept and without them.
func BenchmarkLongPages(b *testing.B) {
	slowing := func(flags ...string) float64 {
		s := startServer(b, flags...)
		g := newDuel(s.signUp("ayse"), s.signUp("baris")).play(20)
		median := func() float64 {
			var times []float64
			for range 1500 {
				times = append(times, timed(func() { g.mover().ask(g.path, "") }))
			}
			return percentile(times, 50)
		}
		idle, long := median(), "/local/65-"+string(game.Pack(longGame()))
		ctx, stop := context.WithCancel(b.Context())
		var loopers sync.WaitGroup
		defer loopers.Wait()
		defer stop()
		for range 4 {
			loopers.Go(func() {
				for again := time.Tick(5 * time.Millisecond); ctx.Err() == nil; <-again {
					must(s.visitor().send(long, ""))
				}
			})
		}
		return median() / idle
	}
	for b.Loop() {
		b.ReportMetric(slowing("--no-rate-limit=false"), "limited-ratio")
		b.ReportMetric(slowing(), "unlimited-ratio")
	}
}
