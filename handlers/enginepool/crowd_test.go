package enginepool

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/engine/work"
)

const (
	masterNodes = 1_000_000
	// verdictNodes takes as long as the verdict on a turn.
	verdictNodes = 250_000
)

// waits holds how long each of some requests took to be answered.
type waits struct {
	lock    sync.Mutex
	count   int
	longest time.Duration
}

func (w *waits) note(start time.Time) {
	w.lock.Lock()
	defer w.lock.Unlock()
	w.count, w.longest = w.count+1, max(w.longest, time.Since(start))
}

// quick is a move that costs a clerk so many positions, and the real engine next to none.
func quick(nodes int) work.Request {
	r := move(nodes)
	r.Level = 1
	return r
}

// crowd has players ask a pool again and again, until it is stopped.
type crowd struct {
	ctx     context.Context
	all     sync.WaitGroup
	players account.ID
}

func (c *crowd) add(players int, pause time.Duration, ask func(Client) error) *waits {
	var w waits
	for range players {
		c.players++
		client := Client{Player: c.players}
		c.all.Go(func() {
			for c.ctx.Err() == nil {
				start := time.Now()
				if err := ask(client); err == nil {
					w.note(start)
				}
				time.Sleep(pause)
			}
		})
	}
	return &w
}

func TestEveryoneIsReachedBesideLiveGamesAgainstMaster(t *testing.T) {
	for _, games := range []int{15, 30} {
		synctest.Test(t, func(t *testing.T) {
			ctx, stop := context.WithTimeout(t.Context(), 70*time.Second)
			defer stop()
			pool, c := NewPool(1, clerk{}), crowd{ctx: ctx}
			ask := func(rank Rank, nodes int) func(Client) error {
				return func(client Client) error {
					_, err := pool.Do(ctx, client, rank, quick(nodes))
					if errors.Is(err, ErrOverloaded) {
						t.Errorf("beside %d games, a question was refused", games)
					}
					return err
				}
			}
			play := func(client Client) error {
				_, err := pool.PlayWithin(ctx, client, 5*time.Second, quick(masterNodes))
				return err
			}
			wanted := []struct {
				name   string
				got    *waits
				count  int
				within time.Duration
			}{
				{"live turns", c.add(games, time.Second, play), 10 * games, 5010 * time.Millisecond},
				{"untimed turns", c.add(15, time.Second, ask(Turn, masterNodes)), 45, 25 * time.Second},
				{"level 1", c.add(1, time.Second, ask(Turn, 1)), 20, 2 * time.Second},
				{"questions", c.add(1, time.Second, ask(Question, verdictNodes)), 30, time.Second},
				{"a review's start", c.add(1, 5*time.Second, ask(ReviewStart, verdictNodes)), 10, 2 * time.Second},
				{"an opened review", c.add(1, 0, ask(OpenedReview, verdictNodes)), 40, 3 * time.Second},
				{"other reviews", c.add(128, 0, ask(Review, verdictNodes)), 40, 71 * time.Second},
			}
			c.all.Wait()
			for _, w := range wanted {
				report := fmt.Sprintf("beside %d games, %s: %d within %v", games, w.name, w.got.count, w.got.longest)
				if t.Log(report); w.got.count < w.count || w.got.longest > w.within {
					t.Errorf("%s, want %d within %v", report, w.count, w.within)
				}
			}
			time.Sleep(time.Minute)
		})
	}
}

func TestALongRequestIsReachedAmongEndlessShortOnesOfItsRank(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithTimeout(t.Context(), time.Minute)
		defer stop()
		pool, c := NewPool(1, clerk{}), crowd{ctx: ctx}
		c.add(5, 0, func(client Client) error {
			_, err := pool.Do(ctx, client, Turn, move(100_000))
			return err
		})
		time.Sleep(time.Second)
		if _, err := pool.Do(ctx, Client{Player: 99}, Turn, move(masterNodes)); err != nil {
			t.Error(err)
		}
		stop()
		c.all.Wait()
	})
}

// recorder is a clerk who notes the latest budget.
type recorder struct {
	clerk
	nodes int
}

func (r *recorder) Do(ctx context.Context, request work.Request) (work.Answer, error) {
	r.nodes = request.Budget.Nodes
	return r.clerk.Do(ctx, request)
}

func TestALiveTurnThinksLessByWhatItHasWaited(t *testing.T) {
	for ahead, want := range map[int]int{0: 1_000_000, 1_000_000: 600_000, 2_495_000: leastNodes} {
		synctest.Test(t, func(t *testing.T) {
			var worker recorder
			pool := NewPool(1, &worker)
			go func() { _, _ = pool.Do(t.Context(), Client{}, Review, move(ahead+1)) }()
			synctest.Wait()
			_, err := pool.PlayWithin(t.Context(), Client{Player: 1}, time.Second, move(masterNodes))
			if err != nil || worker.nodes > want || worker.nodes < want-1 {
				t.Errorf("behind %d positions it searched %d, want %d: %v", ahead, worker.nodes, want, err)
			}
		})
	}
}

func TestTheShortestClockLastsBesideLongSearches(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithCancel(t.Context())
		pool, c := NewPool(1, clerk{}), crowd{ctx: ctx}
		c.add(30, 0, func(client Client) error {
			_, err := pool.Do(ctx, client, Turn, move(masterNodes))
			return err
		})
		left := 15 * time.Second
		for range 100 {
			time.Sleep(130 * time.Millisecond)
			start := time.Now()
			if _, err := pool.PlayWithin(ctx, Client{Player: 99}, left/30, quick(masterNodes)); err != nil {
				t.Error(err)
			}
			left -= time.Since(start)
		}
		if left <= 0 {
			t.Errorf("the clock has %v", left)
		}
		stop()
		c.all.Wait()
	})
}

// silent is a worker that has died.
type silent struct{ clerk }

func (silent) Do(context.Context, work.Request) (work.Answer, error) {
	time.Sleep(5 * time.Second)
	return work.Answer{}, context.DeadlineExceeded
}

func TestALiveTurnDoesNotWaitForASilentWorker(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		_, err := NewPool(1, silent{}).PlayWithin(t.Context(), Client{}, 200*time.Millisecond, quick(masterNodes))
		if err != nil || time.Since(start) != 500*time.Millisecond {
			t.Errorf("it took %v: %v", time.Since(start), err)
		}
		time.Sleep(time.Minute)
	})
}

func TestAQuestionThatCannotBeginIsRefusedSoon(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool, start := NewPool(1, clerk{}), time.Now()
		go func() { _, _ = pool.Do(t.Context(), Client{}, Turn, move(20*masterNodes)) }()
		synctest.Wait()
		_, err := pool.Do(t.Context(), Client{Player: 1}, Question, move(1))
		if !errors.Is(err, ErrOverloaded) || time.Since(start) != questionWait {
			t.Errorf("after %v: %v", time.Since(start), err)
		}
		time.Sleep(time.Minute)
		if _, err := pool.Do(t.Context(), Client{Player: 1}, Question, move(1)); err != nil {
			t.Errorf("once the engine is free: %v", err)
		}
	})
}
