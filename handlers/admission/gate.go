// Package admission bounds the requests in flight: the memory that they hold, and how many of them run at once.
// Addresses take turns, so one that sends many requests delays only its own.
package admission

import (
	"container/list"
	"errors"
	"net/netip"
	"sync"
	"time"
)

// These errors refuse a request.
var (
	ErrAddressFull = errors.New("the address has too many requests in flight")
	ErrSiteFull    = errors.New("the site has too many requests in flight")
	ErrWaited      = errors.New("the request has waited too long for a slot")
)

// crowdedShare divides an address's bytes once half of all are held, so that a few addresses cannot hold the rest.
const crowdedShare = 16

// Limits size a Gate.
type Limits struct {
	// Slots is how many requests may run at once, and AddressSlots how many of one address's.
	Slots, AddressSlots int
	// Bytes is the memory that all requests in flight may hold, and AddressBytes that of one address's.
	Bytes, AddressBytes int
	// Wait is how long a request may wait for its first slot.
	Wait time.Duration
	// CrowdShare divides the time of one slot, to give what an address may have of it in a crowd. Zero is no limit.
	CrowdShare int
}

// Gate lets requests in. It is safe for concurrent use.
type Gate struct {
	limits         Limits
	lock           sync.Mutex
	running, bytes int
	senders        map[netip.Addr]*sender
	// line has each *sender whose next request waits only for a free slot.
	line  list.List
	usage usage
}

// sender is an address that has requests in flight.
type sender struct {
	address        netip.Addr
	running, bytes int
	// waiting has a channel for each request that waits, which is closed when it is given a slot.
	waiting list.List
	// place is nil unless the sender is in the gate's line.
	place *list.Element
}

// New makes an empty Gate.
func New(limits Limits) *Gate { return &Gate{limits: limits, senders: map[netip.Addr]*sender{}} }

// Enter counts a request that holds so many bytes, until its Pass leaves. It never waits.
func (g *Gate) Enter(address netip.Addr, bytes int) (*Pass, error) {
	g.lock.Lock()
	defer g.lock.Unlock()
	from := g.senders[address]
	if from == nil {
		from = &sender{address: address}
	}
	switch held := from.bytes + bytes; {
	case held > g.limits.AddressBytes:
		return nil, ErrAddressFull
	case g.bytes+bytes > g.limits.Bytes, g.bytes > g.limits.Bytes/2 && held > g.limits.AddressBytes/crowdedShare:
		return nil, ErrSiteFull
	}
	g.senders[address] = from
	g.bytes, from.bytes = g.bytes+bytes, from.bytes+bytes
	return &Pass{gate: g, from: from, bytes: bytes}, nil
}

// handOut is called with the lock after any change to a sender. It gives each free slot to the first in line.
func (g *Gate) handOut(changed *sender) {
	g.lineUp(changed)
	for g.running < g.limits.Slots && g.line.Len() > 0 {
		next := g.line.Remove(g.line.Front()).(*sender)
		next.place = nil
		g.running, next.running = g.running+1, next.running+1
		close(next.waiting.Remove(next.waiting.Front()).(chan struct{}))
		g.lineUp(next)
	}
}

// mayRun reports whether a sender could take a slot if one were free.
func (g *Gate) mayRun(s *sender) bool {
	return s.running < g.limits.AddressSlots && !g.hasHadShare(s.address)
}

// lineUp puts a sender at the end of the line if it could use a slot, and takes it out if it could not.
func (g *Gate) lineUp(s *sender) {
	switch ready := s.waiting.Len() > 0 && g.mayRun(s); {
	case ready && s.place == nil:
		s.place = g.line.PushBack(s)
	case !ready && s.place != nil:
		g.line.Remove(s.place)
		s.place = nil
	}
}
