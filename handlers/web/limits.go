package web

import (
	"github.com/labstack/echo/v4"

	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/problem"
	"zarsiztavla/handlers/failure"
	"zarsiztavla/handlers/ratelimit"
	"zarsiztavla/handlers/request"
	"zarsiztavla/handlers/route"
)

var errTooMany = problem.New(problem.Busy, "too_many", "too many requests")

// Charge counts a request once against a limit.
func (s *Site) Charge(c echo.Context, l *ratelimit.Limit) error { return s.ChargeTimes(c, l, 1) }

// ChargeTimes counts a request against its address, and its account if it has one.
func (s *Site) ChargeTimes(c echo.Context, l *ratelimit.Limit, times int) error {
	return s.Spend(c, times, keysOf(c, l)...)
}

func keysOf(c echo.Context, l *ratelimit.Limit) []ratelimit.Key {
	keys := []ratelimit.Key{{Limit: l, Address: request.Address(c)}}
	if player := request.Player(c).ID; player != 0 && l.PerAccount() {
		keys = append(keys, ratelimit.Key{Limit: l, Player: player})
	}
	return keys
}

// AdmitTurns refuses a request, before any work is done, if its reader has lately had too many turns gone through.
func (s *Site) AdmitTurns(c echo.Context) error { return s.ChargeTimes(c, ratelimit.Turns, 0) }

// ChargeTurns counts the turns that a page has to go through.
func (s *Site) ChargeTurns(c echo.Context, turns int) error {
	if turns < ratelimit.TurnsPart || s.NoRateLimit {
		return nil
	}
	if err := s.AdmitTurns(c); err != nil {
		return err
	}
	s.owe(c, ratelimit.Turns, turns/ratelimit.TurnsPart)
	return nil
}

// owe charges for work that is already being done.
func (s *Site) owe(c echo.Context, l *ratelimit.Limit, cost int) {
	if !s.NoRateLimit {
		s.Limiter.Owe(s.Now(), cost, keysOf(c, l)...)
	}
}

// ChargeGame charges for a stored game's turns. A player is never charged for a game that they are still playing.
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
		return failure.RetryAfter(c, wait, errTooMany)
	}
	return nil
}

// Limited is middleware that charges each request.
func (s *Site) Limited(l *ratelimit.Limit) echo.MiddlewareFunc {
	return route.Before(func(c echo.Context) error { return s.Charge(c, l) })
}

// AdmitGuest limits a visitor who is about to become a guest.
func (s *Site) AdmitGuest(c echo.Context) error {
	if request.Player(c).ID != 0 {
		return nil
	}
	return s.Charge(c, ratelimit.NewPlayers)
}

// AdmitVisitor applies AdmitTurns to a visitor, who can have no game in play.
func (s *Site) AdmitVisitor(c echo.Context) error {
	if request.Player(c).ID != 0 {
		return nil
	}
	return s.AdmitTurns(c)
}

// LoadWholeGame loads the game in the path with every turn, and charges for those turns.
func (s *Site) LoadWholeGame(c echo.Context) (game.Snapshot, error) {
	if err := s.AdmitVisitor(c); err != nil {
		return game.Snapshot{}, err
	}
	g, err := s.LoadGame(c, model.All)
	if err != nil {
		return game.Snapshot{}, err
	}
	return g, s.ChargeGame(c, g)
}
