// Package ratelimit says how often anyone may do each costly thing.
package ratelimit

import (
	"maps"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"zarsiztavla/db/account"
)

// allowance permits burst uses at once, and then one more after each interval.
type allowance struct {
	burst    int
	interval time.Duration
}

// Limit is one kind of work's allowance. An address gets more than an account,
// since a mobile network puts many people behind one.
type Limit struct{ address, account allowance }

// PerAccount reports whether accounts are limited, besides addresses.
func (l *Limit) PerAccount() bool { return l.account.burst > 0 }

// Key is who uses up a limit: an address, or else an account by its name or its ID.
type Key struct {
	Limit   *Limit
	Address netip.Addr
	Name    account.Key
	// Code is set for a guess at a recovery code, so that wrong passwords do not block recovery.
	Code   bool
	Player account.ID
	// Device is set for a browser that has signed in to the account before.
	Device string
}

// Limiter holds what each Key has left. The zero Limiter is ready to use.
type Limiter struct {
	lock    sync.Mutex
	buckets map[Key]*rate.Limiter
	swept   time.Time
}

// Spend takes the cost from each of the keys, or else from none, and then says how long
// they must wait.
func (l *Limiter) Spend(now time.Time, cost int, keys ...Key) (wait time.Duration) {
	l.lock.Lock()
	defer l.lock.Unlock()
	if now.Sub(l.swept) > time.Minute {
		l.swept = now
		maps.DeleteFunc(l.buckets, func(_ Key, b *rate.Limiter) bool { return b.TokensAt(now) >= float64(b.Burst()) })
	}
	for _, who := range keys {
		wait = max(wait, time.Duration((float64(cost)-l.bucket(who).TokensAt(now))*float64(who.allowance().interval)))
	}
	for i := 0; wait == 0 && i < len(keys); i++ {
		l.buckets[keys[i]].ReserveN(now, cost)
	}
	return wait
}

// Owe takes a cost that is known only once the work is done.
// A key that is left in debt must wait even to spend nothing.
func (l *Limiter) Owe(now time.Time, cost int, keys ...Key) {
	l.lock.Lock()
	defer l.lock.Unlock()
	for _, who := range keys {
		bucket := l.bucket(who)
		for left := cost; left > 0; left -= bucket.Burst() { // A bucket ignores a cost that is above its burst.
			bucket.ReserveN(now, min(left, bucket.Burst()))
		}
	}
}

func (who Key) allowance() allowance {
	if who.Address.IsValid() {
		return who.Limit.address
	}
	return who.Limit.account
}

func (l *Limiter) bucket(who Key) *rate.Limiter {
	if l.buckets == nil {
		l.buckets = map[Key]*rate.Limiter{}
	}
	if l.buckets[who] == nil {
		l.buckets[who] = rate.NewLimiter(rate.Every(who.allowance().interval), who.allowance().burst)
	}
	return l.buckets[who]
}

// Forget gives a key its whole allowance again.
func (l *Limiter) Forget(who Key) {
	l.lock.Lock()
	defer l.lock.Unlock()
	delete(l.buckets, who)
}
