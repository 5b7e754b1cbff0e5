package handlers

import (
	"cmp"
	"errors"
	"maps"
	"math"
	"net/netip"
	"strconv"
	"sync"
	"time"

	"github.com/labstack/echo/v4"
	"golang.org/x/time/rate"

	"zarsiztavla/db/account"
)

var errTooMany = errors.New("too many requests")

// allowance is so many at once, and then one more each time that a while passes.
type allowance struct {
	burst int
	while time.Duration
}

// limit is one kind of work's allowance. An address gets more than an account,
// since a mobile network puts many people behind one.
type limit struct{ address, account allowance }

// docs/http.md lists these.
var (
	// passwords is for an account's wrong ones only, and goes by the name that is tried.
	passwords  = &limit{allowance{30, time.Second}, allowance{10, time.Minute}}
	newPlayers = &limit{address: allowance{30, 10 * time.Second}}
	newGames   = &limit{allowance{300, time.Second}, allowance{120, 5 * time.Second}}
	chatting   = &limit{allowance{100, time.Second / 2}, allowance{20, 2 * time.Second}}
	noting     = &limit{allowance{300, time.Second / 5}, allowance{60, time.Second}}
	thinking   = &limit{allowance{90, time.Second / 2}, allowance{45, time.Second}}
	transfers  = &limit{allowance{60, time.Second}, allowance{20, 10 * time.Second}}
)

// spender is who uses up a limit: an address, or else an account by its name or its ID.
type spender struct {
	limit   *limit
	address netip.Addr
	name    account.Key
	// code is set for a guess at a recovery code, so that wrong passwords leave that way open.
	code   bool
	player account.ID
}

// ledger holds what each spender has left.
type ledger struct {
	lock    sync.Mutex
	buckets map[spender]*rate.Limiter
	swept   time.Time
}

// spend takes one from each of the spenders, or else from none, and then says how long
// they must wait.
func (l *ledger) spend(now time.Time, spenders ...spender) (wait time.Duration) {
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
		wait = max(wait, time.Duration((1-l.buckets[who].TokensAt(now))*float64(a.while)))
	}
	for i := 0; wait == 0 && i < len(spenders); i++ {
		l.buckets[spenders[i]].ReserveN(now, 1)
	}
	return wait
}

func (l *ledger) forget(who spender) {
	l.lock.Lock()
	defer l.lock.Unlock()
	delete(l.buckets, who)
}

// addressOf takes an IPv6 network as one address, since each subscriber has a whole /64.
func addressOf(c echo.Context) netip.Addr {
	address, err := netip.ParseAddr(c.RealIP())
	if address = address.Unmap(); err != nil || address.Is4() {
		return cmp.Or(address, netip.IPv4Unspecified())
	}
	return netip.PrefixFrom(address, 64).Masked().Addr()
}

// charge counts a request against its address, and its account if it has one.
func (s *server) charge(c echo.Context, l *limit) error {
	if player := playerOf(c).ID; player != 0 && l.account.burst > 0 {
		return s.spend(c, spender{limit: l, address: addressOf(c)}, spender{limit: l, player: player})
	}
	return s.spend(c, spender{limit: l, address: addressOf(c)})
}

func (s *server) spend(c echo.Context, spenders ...spender) error {
	if s.noRateLimit {
		return nil
	}
	if wait := s.ledger.spend(s.now(), spenders...); wait > 0 {
		return retryAfter(c, wait, errTooMany)
	}
	return nil
}

func retryAfter(c echo.Context, wait time.Duration, refusal error) error {
	seconds := strconv.Itoa(int(math.Ceil(wait.Seconds())))
	c.Response().Header().Set("Retry-After", seconds)
	return fieldError{refusal, seconds}
}

func (s *server) limited(l *limit) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if err := s.charge(c, l); err != nil {
				return err
			}
			return next(c)
		}
	}
}

// guess runs a check of an account's secret. Each counts before it is made, so that many
// at once gain nothing, and one that is right wipes the account's slate.
func (s *server) guess(c echo.Context, target spender, check func() error) error {
	target.limit = passwords
	err := s.spend(c, spender{limit: passwords, address: addressOf(c)}, target)
	if err == nil {
		err = check()
	}
	if err == nil {
		s.ledger.forget(target)
	}
	return err
}

// admitGuest limits a visitor who is about to become a guest.
func (s *server) admitGuest(c echo.Context) error {
	if playerOf(c).ID != 0 {
		return nil
	}
	return s.charge(c, newPlayers)
}
