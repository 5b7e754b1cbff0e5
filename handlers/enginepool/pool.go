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

// Workers run the engine in other processes.
type Workers interface {
	// Threads is how many requests they can take at once, now.
	Threads() int
	Do(context.Context, work.Request) (work.Answer, error)
}

// Pool is a pool that runs each request on one of its own threads or on one of its workers'.
type Pool struct {
	budget  work.Budget
	workers Workers
	queue   *queue
}

// NewPool makes a pool with so many threads of its own and the usual budget. While there are workers,
// its own threads take only the requests that a worker has failed at.
func NewPool(threads int, workers Workers) *Pool {
	engines := make([]*work.Engine, max(threads, 1))
	for i := range engines {
		engines[i] = work.NewEngine(nil)
	}
	usual := coach.Usual()
	return New(workers, work.Budget{Nodes: usual.Nodes, SolverNodes: usual.SolverNodes}, engines...)
}

// New makes a pool with a thread for each engine. The budget is for requests that name none, and workers may be nil.
func New(workers Workers, budget work.Budget, engines ...*work.Engine) *Pool {
	q := &queue{idle: engines, shares: newShares(), elsewhere: func() int { return 0 }}
	if workers != nil {
		q.elsewhere = workers.Threads
	}
	return &Pool{budget: budget, workers: workers, queue: q}
}

// Locate notes a player's address, so that the jobs that run for them count against that address too.
func (t *Pool) Locate(c Client) { t.queue.shares.addresses.Add(c.Player, c.Address) }

// Reconsider must be called when the workers' Threads have changed.
func (t *Pool) Reconsider() { t.queue.release(nil) }

// Do waits for the client's turn, and answers a request. One with no Budget gets the pool's own.
func (t *Pool) Do(ctx context.Context, c Client, rank Rank, r work.Request) (work.Answer, error) {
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
func (t *Pool) delegate(ctx context.Context, turn *turn, r work.Request) (work.Answer, error) {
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
