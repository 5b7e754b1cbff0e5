package search

import (
	"context"
	"sync/atomic"
	"time"
)

// pollNodes is how many nodes are searched between two readings of the clock. That takes about 50 µs.
const pollNodes = 512

// budget tells one thread when to stop.
type budget struct {
	ctx      context.Context
	now      func() time.Time
	done     *atomic.Bool
	deadline time.Time // zero for none
	nodes    int       // zero for no limit
	nextPoll int
	spent    bool
}

// exhausted reports whether a thread that has searched so many nodes must stop.
func (b *budget) exhausted(nodes int) bool {
	if b.nodes > 0 && nodes >= b.nodes {
		b.spent = true
	}
	if nodes >= b.nextPoll && !b.spent {
		b.nextPoll = nodes + pollNodes
		b.spent = b.done.Load() || b.ctx.Err() != nil || !b.deadline.IsZero() && !b.now().Before(b.deadline)
	}
	return b.spent
}
