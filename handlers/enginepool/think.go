// Package enginepool shares out the engine fairly, among players and among addresses. However much
// is asked of it, it takes no more cores from the pages than it was given.
package enginepool

import (
	"cmp"
	"context"
	"errors"
	"log/slog"

	"zarsiztavla/engine/coach"
	"zarsiztavla/engine/work"
)

// Memory is what a coach that is given to New may take for its tables.
const Memory = 24 << 20

// Workers think elsewhere.
type Workers interface {
	// Threads is how many requests they can take at once, now.
	Threads() int
	Do(context.Context, work.Request) (work.Answer, error)
}

// Thread is the right to think: on one of a pool's own threads, or on one of its workers'.
type Thread struct {
	budget  work.Budget
	workers Workers
	queue   *queue
}

// New makes a pool of one thread, which judges with that coach and its effort.
func New(c *coach.Coach) *Thread {
	t := newThread(nil, work.NewEngine(c))
	if c != nil && c.Effort().Nodes > 0 {
		t.budget = work.Budget{Nodes: c.Effort().Nodes, SolverNodes: c.Effort().SolverNodes}
	}
	return t
}

// NewPool has so many threads of its own. While there are workers, those only take what a worker has failed at.
func NewPool(threads int, workers Workers) *Thread {
	engines := make([]*work.Engine, max(threads, 1))
	for i := range engines {
		engines[i] = work.NewEngine(nil)
	}
	return newThread(workers, engines...)
}

func newThread(workers Workers, engines ...*work.Engine) *Thread {
	t := &Thread{budget: work.Budget{Nodes: coach.Usual().Nodes, SolverNodes: coach.Usual().SolverNodes}, workers: workers, queue: new(queue)}
	t.queue.idle, t.queue.shares = engines, newShares()
	t.queue.elsewhere = func() int { return 0 }
	if workers != nil {
		t.queue.elsewhere = workers.Threads
	}
	return t
}

// Locate notes where a player is, so that what is done for them unasked counts against their address too.
func (t *Thread) Locate(c Client) { t.queue.shares.addresses.Add(c.Player, c.Address) }

// Reconsider must be called when the workers' Threads have changed.
func (t *Thread) Reconsider() { t.queue.release(nil) }

// Do waits for the client's turn, and answers a request. One with no Budget gets the pool's own.
func (t *Thread) Do(ctx context.Context, c Client, rank Rank, r work.Request) (work.Answer, error) {
	r.Budget = cmp.Or(r.Budget, t.budget)
	for ticket := (ticket{client: c, rank: rank, cost: r.Cost()}); ctx.Err() == nil; ticket.here = true {
		turn, err := t.queue.await(ctx, ticket)
		if err != nil {
			return work.Answer{}, err
		}
		if turn.engine != nil {
			defer t.queue.release(turn)
			return turn.engine.Do(ctx, r)
		}
		answer, err := t.delegate(ctx, turn, r)
		if err == nil {
			return answer, nil
		}
		if ctx.Err() == nil {
			slog.Warn("a worker failed, and the site thinks for itself", "error", err)
		}
	}
	return work.Answer{}, ctx.Err()
}

// delegate has a worker answer, and ends the turn. A request that its caller has abandoned
// is charged to its client like any other, and the worker is still counted on.
func (t *Thread) delegate(ctx context.Context, turn *turn, r work.Request) (work.Answer, error) {
	answer, err := t.workers.Do(ctx, r)
	if abandoned := ctx.Err() != nil && errors.Is(err, ctx.Err()); err == nil || abandoned {
		t.queue.release(turn)
	} else {
		t.queue.miss(turn)
	}
	if err != nil {
		return work.Answer{}, err
	}
	return answer, r.Check(answer)
}
