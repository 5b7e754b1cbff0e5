package admission

import (
	"container/list"
	"context"
	"time"
)

// Pass is one request in flight. Only that request's goroutine may use it.
type Pass struct {
	gate  *Gate
	from  *sender
	bytes int
	// since is when the request was given its slot. It is zero while it has none.
	since time.Time
}

// Begin waits for a slot.
func (p *Pass) Begin(ctx context.Context) error {
	given, place := p.ask()
	if given == nil {
		return nil
	}
	patience := time.NewTimer(p.gate.limits.Wait)
	defer patience.Stop()
	select {
	case <-given:
	case <-patience.C:
	case <-ctx.Done():
	}
	p.gate.lock.Lock()
	defer p.gate.lock.Unlock()
	select {
	case <-given:
		p.since = time.Now()
		return nil
	default:
		p.from.waiting.Remove(place)
		p.gate.lineUp(p.from)
		return ErrWaited
	}
}

// ask takes a slot if one is free. Otherwise it queues, and returns the channel that is closed when one is given.
func (p *Pass) ask() (given chan struct{}, place *list.Element) {
	g := p.gate
	g.lock.Lock()
	defer g.lock.Unlock()
	if g.running < g.limits.Slots && g.mayRun(p.from) {
		g.running, p.from.running, p.since = g.running+1, p.from.running+1, time.Now()
		return nil, nil
	}
	given = make(chan struct{})
	place = p.from.waiting.PushBack(given)
	g.lineUp(p.from)
	return given, place
}

// End gives up the slot, if the request has one. Its memory still counts.
func (p *Pass) End() {
	if p.since.IsZero() {
		return
	}
	g := p.gate
	g.lock.Lock()
	defer g.lock.Unlock()
	g.charge(p.from.address, p.since)
	g.running, p.from.running, p.since = g.running-1, p.from.running-1, time.Time{}
	g.handOut(p.from)
}

// Aside gives up the slot for a wait that needs no core, and then queues for another. That is never refused,
// since the request may have stored something by then.
func (p *Pass) Aside(wait func()) {
	if p.since.IsZero() {
		wait()
		return
	}
	p.End()
	wait()
	if given, _ := p.ask(); given != nil {
		<-given
		p.since = time.Now()
	}
}

// Grow counts more memory that the request has come to hold. It is later requests that may be refused for it.
func (p *Pass) Grow(bytes int) {
	if p.bytes == 0 { // It has left.
		return
	}
	g := p.gate
	g.lock.Lock()
	defer g.lock.Unlock()
	g.bytes, p.from.bytes, p.bytes = g.bytes+bytes, p.from.bytes+bytes, p.bytes+bytes
}

// Leave ends the request. It may be called again.
func (p *Pass) Leave() {
	p.End()
	if p.bytes == 0 {
		return
	}
	g := p.gate
	g.lock.Lock()
	defer g.lock.Unlock()
	g.bytes, p.from.bytes, p.bytes = g.bytes-p.bytes, p.from.bytes-p.bytes, 0
	if p.from.bytes == 0 {
		delete(g.senders, p.from.address)
	}
}
