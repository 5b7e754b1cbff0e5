package handlers

import (
	"cmp"
	"errors"
	"math"
	"net/netip"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"
)

var errTooMany = errors.New("too many requests")

// docs/http.md lists these.
var (
	// passwords is for an account's wrong ones only, and goes by the name that is tried.
	passwords = &limit{allowance{30, time.Second}, allowance{10, time.Minute}}
	// ownPasswords is the same for browsers that have signed in to that account before.
	ownPasswords = new(*passwords)
	newPlayers   = &limit{address: allowance{30, 10 * time.Second}}
	newGames     = &limit{allowance{300, time.Second}, allowance{120, 5 * time.Second}}
	chatting     = &limit{allowance{100, time.Second / 2}, allowance{20, 2 * time.Second}}
	noting       = &limit{allowance{300, time.Second / 5}, allowance{60, time.Second}}
	thinking     = &limit{allowance{90, time.Second / 2}, allowance{45, time.Second}}
	// importing is counted in parts of importPart bytes, since they are stored.
	importing = &limit{allowance{300, 30 * time.Second}, allowance{100, 30 * time.Second}}
	transfers = &limit{allowance{60, time.Second}, allowance{20, 10 * time.Second}}
)

const importPart = 16 << 10

// addressOf takes an IPv6 network as one address, since each subscriber has a whole /64.
func addressOf(c echo.Context) netip.Addr {
	address, err := netip.ParseAddr(c.RealIP())
	if address = address.Unmap(); err != nil || address.Is4() {
		return cmp.Or(address, netip.IPv4Unspecified())
	}
	return netip.PrefixFrom(address, 64).Masked().Addr()
}

func (s *server) charge(c echo.Context, l *limit) error { return s.chargeTimes(c, l, 1) }

// chargeTimes counts a request against its address, and its account if it has one.
func (s *server) chargeTimes(c echo.Context, l *limit, times int) error {
	if player := playerOf(c).ID; player != 0 && l.account.burst > 0 {
		return s.spend(c, times, spender{limit: l, address: addressOf(c)}, spender{limit: l, player: player})
	}
	return s.spend(c, times, spender{limit: l, address: addressOf(c)})
}

func (s *server) spend(c echo.Context, cost int, spenders ...spender) error {
	if s.noRateLimit {
		return nil
	}
	if wait := s.ledger.spend(s.now(), cost, spenders...); wait > 0 {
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
	target.limit, target.device = passwords, s.knownDevice(c, target.name)
	if target.device != "" {
		target.limit = ownPasswords
	}
	err := s.spend(c, 1, spender{limit: target.limit, address: addressOf(c)}, target)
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
