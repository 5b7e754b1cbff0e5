package enginepool

import (
	"context"
	"slices"
	"sync"
	"time"

	"zarsiztavla/engine/problem"
	"zarsiztavla/engine/work"
)

// These limit how many Questions may wait or run for one client, and for one address.
const maxQuestions, maxAddressQuestions = 8, 64

// ErrBusy refuses a question from someone who has too many waiting.
var ErrBusy = problem.New(problem.Busy, "engine_busy", "the engine is busy")

// ErrOverloaded refuses a question that the engine could not begin in time.
var ErrOverloaded = problem.New(problem.Unavailable, "engine_overloaded", "the engine is too busy to answer")

// turn is a ticket that waits or runs. Its engine is nil if it runs on a worker.
type turn struct {
	ticket
	called chan struct{}
	engine *work.Engine
	began  time.Time
	// expected is the time that its rank has been charged in advance.
	expected time.Duration
}

type queue struct {
	lock sync.Mutex
	// own counts the pool's own threads, and idle holds those that are free.
	own  int
	idle []*work.Engine
	// elsewhere returns how many threads the workers have.
	elsewhere func() int
	// sent counts the workers' threads that are in use, and missing those that have just failed.
	sent, missing    int
	waiting, running []*turn
	shares           shares
	rota             rota
}

// await waits until the ticket gets a thread. The caller must release the turn that it returns.
func (q *queue) await(ctx context.Context, t ticket) (*turn, error) {
	t.client = q.shares.located(t.client)
	mine := &turn{ticket: t, called: make(chan struct{})}
	if !q.join(mine) {
		return nil, ErrBusy
	}
	select {
	case <-mine.called:
		return mine, nil
	case <-mine.expiry():
		if q.withdraw(mine) {
			return nil, ErrOverloaded
		}
		return mine, nil
	case <-ctx.Done():
		q.release(mine)
		return nil, ctx.Err()
	}
}

// withdraw takes a turn out of the queue, unless it has been called.
func (q *queue) withdraw(t *turn) bool {
	q.lock.Lock()
	defer q.lock.Unlock()
	i := slices.Index(q.waiting, t)
	if i >= 0 {
		q.waiting = slices.Delete(q.waiting, i, i+1)
	}
	return i >= 0
}

func (q *queue) join(t *turn) (admitted bool) {
	q.lock.Lock()
	defer q.lock.Unlock()
	if t.rank == Question && q.crowded(t.client) {
		return false
	}
	now := time.Now()
	if t.arrived.IsZero() {
		t.arrived = now
	}
	q.waiting = append(q.waiting, t)
	q.call(now)
	return true
}

func (q *queue) crowded(c Client) bool {
	own, shared := 0, 0
	for _, t := range slices.Concat(q.waiting, q.running) {
		if t.rank == Question && t.client.own() == c.own() {
			own++
		}
		if t.rank == Question && t.client.Address == c.Address {
			shared++
		}
	}
	return own >= maxQuestions || shared >= maxAddressQuestions
}

// release ends a turn, whether it waits or runs, and calls whoever is next.
func (q *queue) release(t *turn) {
	q.lock.Lock()
	defer q.lock.Unlock()
	if i := slices.Index(q.waiting, t); i >= 0 {
		q.waiting = slices.Delete(q.waiting, i, i+1)
	} else if i := slices.Index(q.running, t); i >= 0 {
		q.running = slices.Delete(q.running, i, i+1)
		took := time.Since(t.began)
		q.shares.of(t.rank).charge(t.client, took, time.Now())
		q.rota.end(t.rank, t.expected, took)
		if t.engine != nil {
			q.idle = append(q.idle, t.engine)
		} else {
			q.sent--
		}
	}
	q.call(time.Now())
}

// absence is how long the pool does without a worker's thread that gave no answer.
// Otherwise every waiting request would fail on that thread at once.
const absence = time.Second

// miss releases a turn that no worker answered, at no cost to its client.
func (q *queue) miss(t *turn) {
	q.lock.Lock()
	t.began = time.Now()
	q.missing++
	q.lock.Unlock()
	q.release(t)
	time.AfterFunc(absence, func() {
		q.lock.Lock()
		defer q.lock.Unlock()
		q.missing--
		q.call(time.Now())
	})
}

// call gives each free thread to the turn that has the best claim to it.
func (q *queue) call(now time.Time) {
	for {
		elsewhere := max(q.elsewhere()-q.missing, 0)
		isHere := func(t *turn) bool { return t.here || elsewhere == 0 }
		i := q.next(now, func(t *turn) bool { return isHere(t) && len(q.idle) > 0 || !isHere(t) && q.sent < elsewhere })
		if i < 0 {
			return
		}
		t := q.waiting[i]
		if last := len(q.idle) - 1; isHere(t) {
			t.engine, q.idle = q.idle[last], q.idle[:last]
		} else {
			q.sent++
		}
		t.began, t.expected = now, t.expectedAt(now)
		q.rota.begin(t.rank, t.expected)
		q.waiting, q.running = slices.Delete(q.waiting, i, i+1), append(q.running, t)
		close(t.called)
	}
}

// next returns the index of the turn that goes next of those that can run, or -1. It is the one with the best claim
// in the rank that is foremost. A tie goes to the earliest.
func (q *queue) next(now time.Time, canRun func(*turn) bool) int {
	foremost := ranks
	for _, t := range q.waiting {
		if canRun(t) && (foremost == ranks || q.rota.before(t.rank, foremost)) {
			foremost = t.rank
		}
	}
	best, least := -1, 0.0
	for i, t := range q.waiting {
		if t.rank != foremost || !canRun(t) {
			continue
		}
		if claim := t.claim(q.shares.of(t.rank).had(t.client, now), now); best < 0 || claim < least {
			best, least = i, claim
		}
	}
	return best
}
