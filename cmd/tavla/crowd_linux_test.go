package main

import (
	"context"
	"database/sql"
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// load is who is at the site besides a live Swiss of 256, and for how long.
type load struct {
	atTable, atGame int
	// A stranger loops a request on so many connections, and ignores Retry-After. It is a POST if it has a form.
	loops        int
	looped, form string
	// A game of the Swiss ends after between half of gameLength and all of it.
	length, gameLength time.Duration
	// rounds is how many must have begun by the end.
	rounds int
}

// stage is one run of a load.
type stage struct {
	*server
	load
	b   *testing.B
	ctx context.Context
	// featured is the game that the crowd watches.
	tournament, featured string
	// boards has a *board for the path of each game.
	boards    sync.Map
	revisions newsLog
	ended     atomic.Pointer[time.Time]

	arrivals, overcharges, behindTable, behindGame    samples
	requests, refusals, seatings, failures, strangers atomic.Int64
}

// BenchmarkCrowd has a live Swiss of 256 play blitz with the default limits on, while the engine works through
// reviews. A turn has arrived once the opponent's page has fetched it. "all" is the whole crowd, through a change of
// round. The others are brief, and each has one kind of nuisance.
func BenchmarkCrowd(b *testing.B) {
	site := newCrowdSite(b)
	defer debug.SetGCPercent(debug.SetGCPercent(1000)) // The crowd's own collector would take the server's cores.
	brief := func(l load) load {
		l.length, l.gameLength, l.rounds = 10*time.Second, time.Hour, 1
		return l
	}
	for _, run := range []struct {
		name string
		load
	}{
		{"all", load{
			atTable: 1000, atGame: 5000, loops: 100, looped: site.costliest,
			length: 60 * time.Second, gameLength: 24 * time.Second, rounds: 2,
		}},
		{"connections", brief(load{loops: 2000, looped: site.table + "?show=all"})},
		{"tables", brief(load{atTable: 1200})},
		{"leave", brief(load{atTable: 300, loops: 100, looped: site.tournament + "/leave", form: "x="})},
		{"start", brief(load{atTable: 300, loops: 100, looped: site.tournament + "/start", form: "x="})},
	} {
		b.Run(run.name, func(b *testing.B) {
			for b.Loop() {
				site.hold(b, run.load)
			}
		})
	}
}

func (site *crowdSite) hold(b *testing.B, l load) {
	dir := b.TempDir()
	must(0, os.WriteFile(filepath.Join(dir, defaultDatabase), site.file, 0o600))
	ctx, end := context.WithCancel(b.Context())
	defer end()
	s := &stage{server: startServerIn(b, dir, "--no-rate-limit=false"), load: l, b: b, ctx: ctx}
	defer s.stop(b)
	first, second := site.member(s.server, entrants), site.member(s.server, entrants+1)
	challenge := first.ask("/challenges", "rules=v2&"+blitz+"&opponent="+second.name)
	s.tournament, s.featured = site.tournament, second.ask(challenge+"/accept", "x=")

	var people sync.WaitGroup
	s.gather(&people, site)
	people.Go(s.followRevision)
	for i := range 2 {
		people.Go(func() { s.newTab(personAt(entrants+i, site.cookies[entrants+i]), entrants+i).compete(s.featured) })
	}
	used, own, began := s.processorMillis(), processorMillis(os.Getpid()), time.Now()
	s.requests.Store(0)
	site.member(s.server, 0).ask(s.tournament+"/start", "x=")
	stranger := personAt(entrants+2, "")
	if l.form != "" {
		stranger.cookie = site.cookies[entrants+2]
	}
	for range l.loops {
		people.Go(func() {
			for connection := s.dial(ctx, stranger); connection.skip(l.looped, l.form) != 0; {
				s.strangers.Add(1)
			}
		})
	}
	time.Sleep(l.length)
	millis := time.Since(began).Seconds() * 1000
	b.ReportMetric((s.processorMillis()-used)/millis, "server-cores")
	b.ReportMetric((processorMillis(os.Getpid())-own)/millis, "client-cores")
	s.ended.Store(new(time.Now()))
	end()
	people.Wait()
	s.report()
}

// gather has the entrants and the watchers come, 600 in a second. One watcher in five is signed in.
func (s *stage) gather(people *sync.WaitGroup, site *crowdSite) {
	const gap = time.Second / 600
	began, featured := time.Now(), s.boardAt(s.featured, rand.New(rand.NewPCG(0, 0)))
	for i := range entrants {
		people.Go(func() { s.newTab(personAt(i, site.cookies[i]), i).compete(s.tournament) })
	}
	for i := range s.atTable + s.atGame {
		time.Sleep(time.Until(began.Add(time.Duration(entrants+i) * gap)))
		who := personAt(members+i, "")
		if i%5 == 0 {
			who.cookie = site.cookies[entrants+3+i/5]
		}
		people.Go(func() {
			if t := s.newTab(who, members+i); i < s.atTable {
				t.watch(s.tournament, &s.revisions, revisionOf, &s.behindTable)
			} else {
				t.watch(s.featured, &featured.turns, plyOf, &s.behindGame)
			}
		})
	}
	time.Sleep(time.Second)
}

// followRevision reads the tournament's revision from the file, and dates each from the reading before it.
func (s *stage) followRevision() {
	file := must(sql.Open("sqlite", "file:"+s.database()+"?mode=ro&_pragma=busy_timeout(5000)"))
	defer file.Close()
	query := must(file.Prepare("SELECT revision FROM tournaments WHERE id = ?"))
	defer query.Close()
	for before := time.Now(); s.ctx.Err() == nil; time.Sleep(20 * time.Millisecond) {
		revision, now := 0, time.Now()
		must(0, query.QueryRow(path.Base(s.tournament)).Scan(&revision))
		s.revisions.add(revision, before)
		before = now
	}
}

// now stands still once the run is over, since it takes a while to hang up.
func (s *stage) now() time.Time {
	if ended := s.ended.Load(); ended != nil {
		return *ended
	}
	return time.Now()
}

// fail reports the first few faults. Once the run is over, its connections are closed and every request fails.
func (s *stage) fail(what ...any) {
	if s.ctx.Err() == nil && s.failures.Add(1) <= 5 {
		s.b.Error(what...)
	}
}

func (s *stage) report() {
	b := s.b
	if want := int64(s.rounds*entrants + 2); s.seatings.Load() != want {
		b.Errorf("players came to a board %d times, not %d", s.seatings.Load(), want)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(len(s.arrivals.values)), "turns")
	b.ReportMetric(percentile(s.arrivals.values, 50), "turn-p50-ms")
	b.ReportMetric(percentile(s.arrivals.values, 99), "turn-p99-ms")
	b.ReportMetric(percentile(s.arrivals.values, 100), "turn-worst-ms")
	b.ReportMetric(percentile(s.overcharges.values, 100), "off-a-clock-worst-ms")
	for name, behind := range map[string][]float64{"table": s.behindTable.values, "game": s.behindGame.values} {
		if len(behind) > 0 {
			b.ReportMetric(percentile(behind, 100), name+"-behind-worst-ms")
		}
	}
	b.ReportMetric(float64(s.requests.Load())/s.length.Seconds(), "requests/s")
	b.ReportMetric(float64(s.strangers.Load())/s.length.Seconds(), "looped/s")
	b.ReportMetric(float64(s.refusals.Load()), "refused")
	b.ReportMetric(s.peakMegabytes(), "peak-MB")
}
