package enginepool

import (
	"context"
	"errors"
	"sync"
	"time"

	"zarsiztavla/engine/coach"
	"zarsiztavla/engine/search"
	"zarsiztavla/engine/work"
)

// PlayWithin answers a request for a turn in a live game in about the time allowed, however busy the engine is.
// The longer it waits, the fewer positions it searches.
func (p *Pool) PlayWithin(ctx context.Context, c Client, allowed time.Duration, r work.Request) (work.Answer, error) {
	answer, err := p.do(ctx, ticket{client: c, rank: LiveTurn, request: r, allowed: max(allowed, time.Millisecond)})
	if !errors.Is(err, ErrOverloaded) {
		return answer, err
	}
	r.Budget.Nodes = min(r.Budget.Nodes, leastNodes)
	return p.spare.do(ctx, r)
}

// spare makes the shortest search for a live turn whose time is up. It is not one of the pool's threads, since a long
// search on each of those would run a short clock out. A turn takes about as long here as serving a page does.
type spare struct {
	lock sync.Mutex
	// engine is made when it is first needed.
	engine *work.Engine
}

func (s *spare) do(ctx context.Context, r work.Request) (work.Answer, error) {
	s.lock.Lock()
	defer s.lock.Unlock()
	if s.engine == nil { // It judges nothing, so its coach needs next to no memory.
		s.engine = work.NewEngine(coach.New(search.Config{Memory: 1 << 16}, search.Limits{}))
	}
	return s.engine.Do(ctx, r)
}

// workerGrace allows for the way to a worker and back.
const workerGrace = 100 * time.Millisecond

// delegateWithin is delegate for a turn on a clock. It gives up on a worker that has overrun by as much time again
// as was allowed. The worker's thread stays taken until it answers or fails.
func (p *Pool) delegateWithin(ctx context.Context, turn *turn) (work.Answer, error) {
	type reply struct {
		answer work.Answer
		err    error
	}
	replied := make(chan reply, 1)
	go func() {
		answer, err := p.delegate(ctx, turn)
		replied <- reply{answer, err}
	}()
	select {
	case r := <-replied:
		return r.answer, r.err
	case <-time.After(time.Until(turn.arrived.Add(2*turn.allowed + workerGrace))):
		return work.Answer{}, errLate
	}
}

var errLate = errors.New("the worker is too late for a live clock")
