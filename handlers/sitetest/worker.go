package sitetest

import (
	"context"

	"zarsiztavla/engine/coach"
	"zarsiztavla/engine/search"
	"zarsiztavla/engine/work"
	"zarsiztavla/handlers"
	"zarsiztavla/handlers/enginepool"
)

// Desk is a worker of one thread, which hands each request to the test.
type Desk chan Job

// Job is a request that a Desk has handed to the test.
type Job struct {
	work.Request
	Reply chan work.Answer
}

// Threads is always 1.
func (d Desk) Threads() int { return 1 }

// Do hands the request to the test, and waits for its answer.
func (d Desk) Do(ctx context.Context, r work.Request) (work.Answer, error) {
	j := Job{r, make(chan work.Answer, 1)}
	select {
	case d <- j:
	case <-ctx.Done():
	}
	select {
	case a := <-j.Reply:
		return a, nil
	case <-ctx.Done():
		return work.Answer{}, ctx.Err()
	}
}

// Answer answers the request with a tiny search.
func (j Job) Answer() {
	j.Budget = work.Budget{Nodes: 8}
	j.Reply <- Must(work.NewEngine(coach.New(search.Config{Memory: 1 << 16}, search.Limits{})).
		Do(context.Background(), j.Request))
}

// Hire restarts the site with a Desk as its only worker.
func (s *Site) Hire() Desk {
	d := make(Desk)
	s.Restart(handlers.Config{NoRateLimit: true, Pool: enginepool.NewPool(1, d)})
	return d
}

// SmallPool is a pool of one thread with a small search table, which is quick to make.
func SmallPool(budget work.Budget) *enginepool.Pool {
	limits := search.Limits{Nodes: budget.Nodes, SolverNodes: budget.SolverNodes}
	return enginepool.New(nil, budget, work.NewEngine(coach.New(search.Config{Memory: 1 << 20}, limits)))
}
