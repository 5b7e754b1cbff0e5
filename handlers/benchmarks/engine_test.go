package benchmarks_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"testing"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/handlers/jobs"
	"zarsiztavla/handlers/sitetest"
	"zarsiztavla/views/paths"
)

const (
	// busyTime is how long the people go on asking, and peoplePause how long each takes over an answer.
	busyTime, peoplePause = 20 * time.Second, time.Second
	// poll is how often a person looks for the answer.
	poll = 50 * time.Millisecond
)

// waits collects how long people have waited for the engine, by what they asked for.
type waits struct {
	lock    sync.Mutex
	seconds map[string][]float64
}

func (w *waits) note(kind string, start time.Time) {
	w.lock.Lock()
	defer w.lock.Unlock()
	w.seconds[kind] = append(w.seconds[kind], time.Since(start).Seconds())
}

// BenchmarkBusyEngine has one thread serve live games against Master, 15 untimed ones, a game at level 1, hints, the
// analysis board and 300 reviews, of which one is opened every second or two. It logs the waits.
func BenchmarkBusyEngine(b *testing.B) {
	for _, live := range []int{15, 30} {
		b.Run(fmt.Sprint(live, "-live"), func(b *testing.B) {
			for b.Loop() {
				for kind, seconds := range newSite(b).keepEngineBusy(live) {
					b.Logf("%-14s %3d answers, median %.2f s, longest %.2f s",
						kind, len(seconds), median(seconds), slices.Max(seconds))
				}
			}
		})
	}
}

func (s *site) keepEngineBusy(live int) map[string][]float64 {
	random, w := rand.New(rand.NewPCG(1, 2)), &waits{seconds: map[string][]float64{}}
	s.addPlayers(400)
	var reviews []game.ID
	for player := account.ID(1101); player <= 1400; player++ {
		id := s.play(player, player-100, game.Terms{}, 10, random)
		sitetest.Must(0, s.db.Act(s.b.Context(), id, player, game.Resign{}))
		reviews = append(reviews, id)
	}
	hinted := s.againstComputer(s.ayse, 1, game.Terms{})
	defer s.runJobs()()
	var people sync.WaitGroup
	end := time.Now().Add(busyTime)
	for i := range live + 16 {
		kind, level, terms := "live turn", game.MaxLevel, game.Terms{Control: game.TimeControl{Base: 180, Increment: 2}}
		if i == live {
			kind, level, terms = "level 1", 1, game.Terms{}
		} else if i > live {
			kind, terms = "untimed turn", game.Terms{}
		}
		player := account.ID(1001 + i)
		people.Go(func() {
			id := s.againstComputer(player, level, terms)
			s.awaitTurn(id, player)
			repeatUntil(end, func() { w.note(kind, s.playAndWait(id, player)) })
		})
	}
	ask := func(kind, path string) {
		start := time.Now()
		if s.get(path).StatusCode != http.StatusOK {
			kind += " refused"
		}
		w.note(kind, start)
	}
	people.Go(func() {
		s.awaitTurn(hinted, s.ayse)
		repeatUntil(end, func() { ask("hint", paths.Game(hinted)+"/hint") })
	})
	people.Go(func() {
		position := engine.DefaultStart()
		repeatUntil(end, func() {
			legal := position.AppendTurns(nil)
			position = position.Play(legal[random.IntN(len(legal))])
			ask("analysis", paths.Study(game.State{}, position, nil, false))
		})
	})
	repeatUntil(end, func() {
		id, start := reviews[len(reviews)-1], time.Now()
		reviews = reviews[:len(reviews)-1]
		s.get(paths.Game(id) + "/replay")
		for len(sitetest.Must(s.db.Reviews.ReviewSoFar(s.b.Context(), id)).Review) == 0 {
			time.Sleep(poll)
		}
		w.note("first verdict", start)
	})
	people.Wait()
	return w.seconds
}

func repeatUntil(end time.Time, do func()) {
	for time.Sleep(peoplePause); time.Now().Before(end); time.Sleep(peoplePause) {
		do()
	}
}

// runJobs runs the computer and the reviewer until stop is called.
func (s *site) runJobs() (stop func()) {
	ctx, cancel := context.WithCancel(s.b.Context())
	var running sync.WaitGroup
	for topic, run := range map[model.Topic]func(context.Context, <-chan struct{}){
		model.ComputerTopic: jobs.NewComputer(s.db, s.pool, time.Now).Run,
		model.ReviewerTopic: jobs.Reviewer{DB: s.db, Pool: s.pool}.Run,
	} {
		running.Go(func() {
			woken, stop := s.hub.Listen(topic)
			defer stop()
			run(ctx, woken)
		})
	}
	return func() {
		cancel()
		running.Wait()
	}
}

// againstComputer starts a game, and picks until it is under way.
func (s *site) againstComputer(player account.ID, level game.Level, terms game.Terms) game.ID {
	ctx := s.b.Context()
	id, _, err := s.db.Games.ChallengeComputer(ctx, player, level, terms)
	sitetest.Must(0, err)
	for number := engine.MaxNumber; sitetest.Must(s.db.Games.Game(ctx, id, player, 0)).Picking(); number-- {
		sitetest.Must(0, s.db.Act(ctx, id, player, game.Pick{Number: number}))
	}
	return id
}

func (s *site) awaitTurn(id game.ID, player account.ID) game.Snapshot {
	for {
		if g := sitetest.Must(s.db.Games.Game(s.b.Context(), id, player, 0)); g.SeatStatus() != game.Idle {
			return g
		}
		time.Sleep(poll)
	}
}

// playAndWait plays a turn, waits for the computer's, and returns when that wait began.
func (s *site) playAndWait(id game.ID, player account.ID) time.Time {
	g := s.awaitTurn(id, player)
	legal := g.Position.AppendTurns(nil)
	turn := game.Play{Turn: legal[int(player)%len(legal)].String(), Ply: g.Ply}
	if err := s.db.Act(s.b.Context(), id, player, turn); err != nil {
		s.b.Errorf("game %s, which ended by %q: %v", id, g.Reason, err)
	}
	start := time.Now()
	s.awaitTurn(id, player)
	return start
}
