package enginepool

import (
	"context"
	"errors"
	"net/netip"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/engine"
	"zarsiztavla/engine/review"
	"zarsiztavla/engine/work"
)

func TestALiveTurnGoesFirstAndAReviewLast(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool, done := NewPool(1, clerk{}), make(chan Rank)
		for _, rank := range []Rank{Review, Review, Question, LiveTurn} { // The first takes the thread at once.
			go func() {
				if _, err := pool.Do(t.Context(), Client{}, rank, move(1000)); err != nil {
					t.Error(err)
				}
				done <- rank
			}()
			synctest.Wait()
		}
		order := []Rank{<-done, <-done, <-done, <-done}
		if !slices.Equal(order, []Rank{Review, LiveTurn, Question, Review}) {
			t.Errorf("the order was %v", order)
		}
	})
}

// clerk is a worker of one thread, which takes as long as the nodes would and finds the first legal turn.
type clerk struct{}

func (clerk) Threads() int { return 1 }

func (clerk) Do(_ context.Context, r work.Request) (work.Answer, error) {
	time.Sleep(time.Duration(r.Budget.Nodes) * nodeTime) // in the bubble's own time
	return work.Answer{Engine: work.Version(), Options: []review.Option{{Turn: r.Game[0].AppendTurns(nil)[0]}}}, nil
}

func move(nodes int) work.Request {
	return work.Request{Task: work.Move, Game: []engine.Position{engine.DefaultStart()}, Budget: work.Budget{Nodes: nodes}}
}

func TestSomeoneWhoAsksForHardBearOffsRefusesAndDelaysNobodyElse(t *testing.T) {
	const hard, long = 1_000_000, 400 * time.Millisecond
	address, elsewhere := netip.MustParseAddr("203.0.113.1"), netip.MustParseAddr("203.0.113.2")
	for name, hog := range map[string]func(int) Client{
		"a visitor":     func(int) Client { return Client{Address: address} },
		"many accounts": func(i int) Client { return Client{account.ID(100 + i), address} },
	} {
		synctest.Test(t, func(t *testing.T) {
			pool := NewPool(1, clerk{})
			for i := range 40 {
				go func() {
					for again := time.Tick(time.Second); t.Context().Err() == nil; {
						_, _ = pool.Do(t.Context(), hog(i), Question, move(hard))
						select {
						case <-again:
						case <-t.Context().Done():
						}
					}
				}()
			}
			time.Sleep(time.Minute)
			for _, rank := range []Rank{LiveTurn, Question, Turn} {
				start := time.Now()
				if _, err := pool.Do(
					t.Context(),
					Client{1, elsewhere},
					rank,
					move(1),
				); err != nil ||
					time.Since(start) > long+time.Millisecond {
					t.Errorf("beside %s, rank %d took %v: %v", name, rank, time.Since(start), err)
				}
			}
			t.Cleanup(func() { time.Sleep(time.Minute) })
		})
	}
}

func TestALiveTurnGoesBeforeAllThatWaitByCorrespondence(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool := NewPool(1, clerk{})
		for range 80 { // the review of the match's last game
			_, _ = pool.Do(t.Context(), Client{Player: 99}, Review, move(250_000))
		}
		var all sync.WaitGroup
		for i := range 50 {
			all.Go(func() { _, _ = pool.Do(t.Context(), Client{Player: account.ID(1 + i)}, Turn, move(1_000_000)) })
		}
		synctest.Wait()
		start := time.Now()
		if _, err := pool.Do(
			t.Context(),
			Client{Player: 99},
			LiveTurn,
			move(1_000_000),
		); err != nil ||
			time.Since(start) != 800*time.Millisecond {
			t.Errorf("it took %v: %v", time.Since(start), err)
		}
		all.Wait()
	})
}

// shortStaffed counts two threads and has one.
type shortStaffed struct {
	desk     sync.Mutex
	answered int
}

func (*shortStaffed) Threads() int { return 2 }

func (s *shortStaffed) Do(ctx context.Context, r work.Request) (work.Answer, error) {
	if !s.desk.TryLock() {
		return work.Answer{}, errors.New("no responders")
	}
	defer s.desk.Unlock()
	s.answered++
	return clerk{}.Do(ctx, r)
}

func TestAMissingThreadLeavesTheWorkToTheOthers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var workers shortStaffed
		var all sync.WaitGroup
		pool, request := NewPool(1, &workers), move(100_000)
		request.Level = 1
		for range 100 {
			all.Go(func() {
				if _, err := pool.Do(t.Context(), Client{}, Turn, request); err != nil {
					t.Error(err)
				}
			})
		}
		if all.Wait(); workers.answered < 95 {
			t.Errorf("the one that is there answered %d of 100", workers.answered)
		}
	})
}

func TestAQuestionPastTheLimitIsRefusedAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool := NewPool(1, clerk{})
		ask := func() error {
			_, err := pool.Do(t.Context(), Client{}, Question, move(1000))
			return err
		}
		var all sync.WaitGroup
		for range maxQuestions {
			all.Go(func() { _ = ask() })
		}
		synctest.Wait()
		refusal := ask()
		if all.Wait(); !errors.Is(refusal, ErrBusy) || ask() != nil {
			t.Errorf("the refusal was %v", refusal)
		}
	})
}
