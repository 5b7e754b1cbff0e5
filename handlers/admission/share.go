package admission

import (
	"net/netip"
	"time"
)

// Taking turns alone would give an address that loops every moment for which nobody else is waiting. That keeps the
// cores and the collector busy, and players then wait for both. So in a crowd an address has a share of each period.
const (
	period = 50 * time.Millisecond
	// crowd is how many addresses in one period make a crowd in the next.
	crowd = 8
)

// usage is how long each address has held slots in the present period.
type usage struct {
	began   time.Time
	held    map[netip.Addr]time.Duration
	crowded bool
	// resting is set while a timer is to end the period, for the sake of those who have had their share.
	resting bool
}

// charge is called with the lock, for a slot that is given up.
func (g *Gate) charge(address netip.Addr, since time.Time) {
	if g.limits.CrowdShare == 0 {
		return
	}
	now := time.Now()
	if now.Sub(g.usage.began) >= period && !g.usage.resting {
		g.beginPeriod(now)
	}
	g.usage.held[address] += now.Sub(since)
	if g.hasHadShare(address) && !g.usage.resting {
		g.usage.resting = true
		time.AfterFunc(period-now.Sub(g.usage.began), g.endRest)
	}
}

func (g *Gate) hasHadShare(address netip.Addr) bool {
	return g.usage.crowded && g.usage.held[address] >= period/time.Duration(g.limits.CrowdShare)
}

func (g *Gate) beginPeriod(now time.Time) {
	crowded := len(g.usage.held) >= crowd && now.Sub(g.usage.began) < 2*period
	g.usage = usage{began: now, held: map[netip.Addr]time.Duration{}, crowded: crowded}
}

func (g *Gate) endRest() {
	g.lock.Lock()
	defer g.lock.Unlock()
	before := g.usage.held
	g.beginPeriod(time.Now())
	for address := range before {
		if from := g.senders[address]; from != nil {
			g.handOut(from)
		}
	}
}
