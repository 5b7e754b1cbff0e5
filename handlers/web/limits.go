package web

import (
	"cmp"
	"math"
	"net/http"
	"net/netip"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db"
	"zarsiztavla/engine/game"
	"zarsiztavla/handlers/ratelimit"
)

var errTooMany = Refusal{Status: http.StatusTooManyRequests, Key: "error.too_many"}

// Address takes an IPv6 network as one address, since each subscriber has a whole /64.
func Address(c echo.Context) netip.Addr {
	address, err := netip.ParseAddr(c.RealIP())
	if err != nil {
		return netip.IPv4Unspecified()
	}
	if address.Unmap().Is4() {
		return address.Unmap()
	}
	return netip.PrefixFrom(address, 64).Masked().Addr()
}

// Charge is ChargeTimes, once.
func (s *Site) Charge(c echo.Context, l *ratelimit.Limit) error { return s.ChargeTimes(c, l, 1) }

// ChargeTimes counts a request against its address, and its account if it has one.
func (s *Site) ChargeTimes(c echo.Context, l *ratelimit.Limit, times int) error {
	return s.Spend(c, times, keysOf(c, l)...)
}

func keysOf(c echo.Context, l *ratelimit.Limit) []ratelimit.Key {
	keys := []ratelimit.Key{{Limit: l, Address: Address(c)}}
	if player := Player(c).ID; player != 0 && l.PerAccount() {
		keys = append(keys, ratelimit.Key{Limit: l, Player: player})
	}
	return keys
}

// AdmitTurns refuses a page that may go through a long game, before any work, to someone who has had too many.
func (s *Site) AdmitTurns(c echo.Context) error { return s.ChargeTimes(c, ratelimit.Turns, 0) }

// ChargeTurns counts those that a page goes through.
func (s *Site) ChargeTurns(c echo.Context, turns int) error {
	if turns < ratelimit.TurnsPart || s.NoRateLimit {
		return nil
	}
	err := s.AdmitTurns(c)
	if err == nil {
		s.Limiter.Owe(s.Now(), turns/ratelimit.TurnsPart, keysOf(c, ratelimit.Turns)...)
	}
	return err
}

// ChargeGame is ChargeTurns for a stored game. Nothing stands between a player and one of theirs in play.
func (s *Site) ChargeGame(c echo.Context, g game.Snapshot) error {
	if g.Viewer != game.Spectator && !g.Over() {
		return nil
	}
	return s.ChargeTurns(c, len(g.Turns))
}

// Spend takes a cost from each key's allowance, or refuses the request.
func (s *Site) Spend(c echo.Context, cost int, keys ...ratelimit.Key) error {
	if s.NoRateLimit {
		return nil
	}
	if wait := s.Limiter.Spend(s.Now(), cost, keys...); wait > 0 {
		return RetryAfter(c, wait, errTooMany)
	}
	return nil
}

// RetryAfter has a refusal say how long to wait.
func RetryAfter(c echo.Context, wait time.Duration, refusal error) error {
	seconds := strconv.Itoa(int(math.Ceil(wait.Seconds())))
	c.Response().Header().Set("Retry-After", seconds)
	return WithDetail(refusal, seconds)
}

// Limited is middleware that charges each request.
func (s *Site) Limited(l *ratelimit.Limit) echo.MiddlewareFunc {
	return Before(func(c echo.Context) error { return s.Charge(c, l) })
}

// AdmitGuest limits a visitor who is about to become a guest.
func (s *Site) AdmitGuest(c echo.Context) error {
	if Player(c).ID != 0 {
		return nil
	}
	return s.Charge(c, ratelimit.NewPlayers)
}

// AdmitVisitor is AdmitTurns for someone who can have no game in play.
func (s *Site) AdmitVisitor(c echo.Context) error {
	if Player(c).ID != 0 {
		return nil
	}
	return s.AdmitTurns(c)
}

// LoadWholeGame is LoadGame with every turn, and charges for those.
func (s *Site) LoadWholeGame(c echo.Context) (game.Snapshot, error) {
	if err := s.AdmitVisitor(c); err != nil {
		return game.Snapshot{}, err
	}
	g, err := s.LoadGame(c, db.All)
	return g, cmp.Or(err, s.ChargeGame(c, g))
}
