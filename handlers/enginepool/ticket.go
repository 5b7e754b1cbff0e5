package enginepool

import (
	"time"

	"zarsiztavla/engine/work"
)

const (
	// nodeTime is roughly how long the search takes for one position.
	nodeTime = 400 * time.Nanosecond
	// clockedNodeTime is what a position is reckoned to take on a clock. It leaves room for a slow machine.
	clockedNodeTime = time.Microsecond
	// leastNodes is the least that a clock can cut a search to.
	leastNodes = 5000
	// questionWait is how long a page waits for the engine to begin.
	questionWait = 3 * time.Second
)

// ticket is a place in the queue.
type ticket struct {
	client  Client
	rank    Rank
	request work.Request
	// allowed is the time that a LiveTurn has for waiting and thinking together. It is zero for no limit.
	allowed time.Duration
	// arrived is when the request first joined the queue.
	arrived time.Time
	// here is set if only one of the pool's own threads will do.
	here bool
}

// requestAt is the request if it begins at that time, with no more positions than its clock has left time for.
func (t ticket) requestAt(now time.Time) work.Request {
	r := t.request
	if t.allowed > 0 {
		left := t.allowed - now.Sub(t.arrived)
		r.Budget.Nodes = min(r.Budget.Nodes, max(int(left/clockedNodeTime), leastNodes))
	}
	return r
}

// expectedAt is about how long the request takes if it begins at that time.
func (t ticket) expectedAt(now time.Time) time.Duration {
	return time.Duration(t.requestAt(now).Cost()) * nodeTime
}

// claim is least for the ticket that goes first in its rank. It grows with the time that the request will take and
// with what its client has had lately, and falls as the ticket waits. The terms that are added keep each from zero.
func (t ticket) claim(had time.Duration, now time.Time) float64 {
	expected, waited := t.expectedAt(now)+time.Millisecond, now.Sub(t.arrived)+time.Second
	return expected.Seconds() * (had + time.Second).Seconds() / waited.Seconds()
}

// expiry fires when the ticket has waited as long as it may. It is nil for one that waits for ever.
func (t ticket) expiry() <-chan time.Time {
	switch {
	case t.allowed > 0:
		return time.After(time.Until(t.arrived.Add(t.allowed)))
	case t.rank == Question:
		return time.After(questionWait)
	default:
		return nil
	}
}
