package admission

import (
	"errors"
	"net/netip"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"
)

func address(n int) netip.Addr { return netip.AddrFrom4([4]byte{192, 0, 2, byte(n)}) }

func enter(t *testing.T, g *Gate, from, bytes int) *Pass {
	t.Helper()
	pass, err := g.Enter(address(from), bytes)
	if err != nil {
		t.Fatal(err)
	}
	return pass
}

func (g *Gate) awaitWaiting(count int) {
	for waiting := 0; waiting < count; runtime.Gosched() {
		g.lock.Lock()
		waiting = 0
		for _, s := range g.senders {
			waiting += s.waiting.Len()
		}
		g.lock.Unlock()
	}
}

func TestAddressesTakeTurns(t *testing.T) {
	g := New(Limits{Slots: 1, AddressSlots: 1, Bytes: 1000, AddressBytes: 100, Wait: time.Hour})
	first := enter(t, g, 9, 1)
	_ = first.Begin(t.Context())
	var order []int
	var requests sync.WaitGroup
	for i, from := range []int{1, 1, 1, 1, 2, 3, 2} {
		pass := enter(t, g, from, 1)
		requests.Go(func() {
			defer pass.Leave()
			if pass.Begin(t.Context()) == nil {
				order = append(order, from)
			}
		})
		g.awaitWaiting(i + 1)
	}
	first.Leave()
	requests.Wait()
	if !slices.Equal(order, []int{1, 2, 3, 1, 2, 1, 1}) {
		t.Errorf("the order is %v", order)
	}
	if g.running != 0 || g.bytes != 0 || len(g.senders) != 0 || g.line.Len() != 0 {
		t.Errorf("%d slots, %d bytes and %d senders are left", g.running, g.bytes, len(g.senders))
	}
}

func TestOneAddressNeverHasEverySlotAndAWaitHoldsNone(t *testing.T) {
	g := New(Limits{Slots: 2, AddressSlots: 1, Bytes: 1000, AddressBytes: 100})
	runs := func(from int) bool {
		pass := enter(t, g, from, 1)
		defer pass.Leave()
		return pass.Begin(t.Context()) == nil
	}
	first := enter(t, g, 1, 1)
	_ = first.Begin(t.Context())
	first.Aside(func() {
		if !runs(1) {
			t.Error("a request that waits has kept its slot")
		}
	})
	if own, other := runs(1), runs(2); own || !other {
		t.Errorf("the same address runs: %v, and another: %v", own, other)
	}
}

func TestMemoryIsBoundedAndAFewAddressesCannotHoldItAll(t *testing.T) {
	g := New(Limits{Bytes: 640, AddressBytes: 160})
	refused := func(from, bytes int, want error) {
		t.Helper()
		if _, err := g.Enter(address(from), bytes); !errors.Is(err, want) {
			t.Errorf("%d bytes from %d give %v", bytes, from, err)
		}
	}
	grown := enter(t, g, 1, 60)
	grown.Grow(100)
	refused(1, 1, ErrAddressFull)
	enter(t, g, 2, 160)
	enter(t, g, 3, 160)
	refused(4, 11, ErrSiteFull)
	for from := range 16 {
		enter(t, g, 4+from, 10)
	}
	refused(100, 1, ErrSiteFull)
	grown.Leave()
	enter(t, g, 100, 1)
}
