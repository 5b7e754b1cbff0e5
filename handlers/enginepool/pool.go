// Package enginepool shares out the engine fairly, among kinds of work, players and addresses. However much
// is asked of it, it searches on no more cores than it was given, but for a moment when a live clock demands it.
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
	spare   spare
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
	q := &queue{own: len(engines), idle: engines, shares: newShares(), elsewhere: func() int { return 0 }}
	if workers != nil {
		q.elsewhere = workers.Threads
	}
	return &Pool{budget: budget, workers: workers, queue: q}
}

// Locate notes a player's address, so that the jobs that run for them count against that address too.
func (p *Pool) Locate(c Client) { p.queue.shares.addresses.Add(c.Player, c.Address) }

// Reconsider must be called when the workers' Threads have changed.
func (p *Pool) Reconsider() { p.queue.release(nil) }

// Threads is how many requests the pool can answer at once, now.
func (p *Pool) Threads() int { return cmp.Or(p.queue.elsewhere(), p.queue.own) }

// Do waits for the client's turn, and answers a request. One with no Budget gets the pool's own.
// Only a Question can be refused, with ErrBusy or ErrOverloaded.
func (p *Pool) Do(ctx context.Context, c Client, rank Rank, r work.Request) (work.Answer, error) {
	r.Budget = cmp.Or(r.Budget, p.budget)
	return p.do(ctx, ticket{client: c, rank: rank, request: r})
}

func (p *Pool) do(ctx context.Context, t ticket) (work.Answer, error) {
	delegate := p.delegate
	if t.allowed > 0 {
		delegate = p.delegateWithin
	}
	for ctx.Err() == nil {
		turn, err := p.queue.await(ctx, t)
		if err != nil {
			return work.Answer{}, err
		}
		if turn.engine != nil {
			defer p.queue.release(turn)
			return turn.think(ctx)
		}
		answer, err := delegate(ctx, turn)
		if err == nil {
			return answer, nil
		}
		if ctx.Err() == nil {
			slog.Warn("a worker failed, and the site thinks for itself", "error", err)
		}
		t.here, t.arrived = true, turn.arrived
	}
	return work.Answer{}, ctx.Err()
}

// think answers on one of the pool's own threads. Once it has begun, a review takes what the pages leave.
func (t *turn) think(ctx context.Context) (answer work.Answer, err error) {
	search := func() { answer, err = t.engine.Do(ctx, t.requestAt(t.began)) }
	if t.rank == OpenedReview || t.rank == Review {
		inBackground(search)
	} else {
		search()
	}
	return answer, err
}

// delegate has a worker answer, and ends the turn. A request that its caller has abandoned
// is charged to its client like any other, and the worker is still counted on.
func (p *Pool) delegate(ctx context.Context, turn *turn) (work.Answer, error) {
	r := turn.requestAt(turn.began)
	answer, err := p.workers.Do(ctx, r)
	if abandoned := ctx.Err() != nil && errors.Is(err, ctx.Err()); err == nil || abandoned {
		p.queue.release(turn)
	} else {
		p.queue.miss(turn)
	}
	if err != nil {
		return work.Answer{}, err
	}
	return answer, r.Check(answer)
}
