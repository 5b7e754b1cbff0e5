package handlers

import (
	"maps"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"zarsiztavla/db/account"
)

// allowance is so many at once, and then one more each time that a while passes.
type allowance struct {
	burst int
	while time.Duration
}

// limit is one kind of work's allowance. An address gets more than an account,
// since a mobile network puts many people behind one.
type limit struct{ address, account allowance }

// spender is who uses up a limit: an address, or else an account by its name or its ID.
type spender struct {
	limit   *limit
	address netip.Addr
	name    account.Key
	// code is set for a guess at a recovery code, so that wrong passwords leave that way open.
	code   bool
	player account.ID
	// device is set for a browser that has signed in to the account before.
	device string
}

// ledger holds what each spender has left.
type ledger struct {
	lock    sync.Mutex
	buckets map[spender]*rate.Limiter
	swept   time.Time
}

// spend takes the cost from each of the spenders, or else from none, and then says how long
// they must wait.
func (l *ledger) spend(now time.Time, cost int, spenders ...spender) (wait time.Duration) {
	l.lock.Lock()
	defer l.lock.Unlock()
	if now.Sub(l.swept) > time.Minute {
		l.swept = now
		maps.DeleteFunc(l.buckets, func(_ spender, b *rate.Limiter) bool { return b.TokensAt(now) >= float64(b.Burst()) })
	}
	for _, who := range spenders {
		a := who.limit.account
		if who.address.IsValid() {
			a = who.limit.address
		}
		if l.buckets[who] == nil {
			l.buckets[who] = rate.NewLimiter(rate.Every(a.while), a.burst)
		}
		wait = max(wait, time.Duration((float64(cost)-l.buckets[who].TokensAt(now))*float64(a.while)))
	}
	for i := 0; wait == 0 && i < len(spenders); i++ {
		l.buckets[spenders[i]].ReserveN(now, cost)
	}
	return wait
}

func (l *ledger) forget(who spender) {
	l.lock.Lock()
	defer l.lock.Unlock()
	delete(l.buckets, who)
}
