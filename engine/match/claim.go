package match

import (
	"time"

	"zarsiztavla/engine/problem"
)

// IdleDays is how long a rated game with no clock waits for a player, before the other can claim it.
const IdleDays = 30

// ErrNoClaim refuses a Claim.
var ErrNoClaim = problem.New(problem.Conflict, "no_claim",
	"the win can be claimed once the opponent has been gone for a minute from a live game, or for 30 days from a rated one with no clock")

// Claim wins a game, and its series, against an opponent who has gone.
type Claim struct {
	// From is when they will have been gone for long enough, and Rev the moment that this was judged at.
	From time.Time
	Rev  *int
}

func (a Claim) apply(c *change, by Seat) error {
	switch {
	case c.stale(a.Rev):
		return ErrStale
	case !c.IsLive() && !c.ratedWithNoClock() || !c.UnderWay() || a.From.IsZero() || a.From.After(c.now):
		return ErrNoClaim
	}
	c.end(Forfeit, by)
	return nil
}

func (s State) ratedWithNoClock() bool { return s.Rated && s.Days == 0 && !s.IsLive() }

// IdleClaim is when a seat can claim a rated game with no clock, which waits for the other alone.
// In any other it is zero. The days run from the end of any vacation.
func (g Game) IdleClaim(by Seat) time.Time {
	waitsFor := func(seat Seat) bool { return g.Picking() && !g.Locked[seat] || g.Playing() && g.ToMove() == seat }
	if by == Spectator || !g.ratedWithNoClock() || !g.UnderWay() || waitsFor(by) || !waitsFor(by.Other()) {
		return time.Time{}
	}
	return g.Clocks[by.Other()].resumes(g.Changed).Add(IdleDays * Day)
}
