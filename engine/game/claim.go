package game

import (
	"time"

	"zarsiztavla/engine/problem"
)

// IdleDays is how long a rated game with no clock waits for a player, before the other can claim it.
const IdleDays = 30

// GoneTime is how long a live game waits for a player who is silent, before the other can claim it.
const GoneTime = time.Minute

// ErrNoClaim refuses a Claim.
var ErrNoClaim = problem.New(problem.Conflict, "no_claim",
	"the win can be claimed once a live game has waited a minute for an opponent who is gone, "+
		"or a rated one with no clock has waited 30 days")

// Claim wins a game, and its match, against an opponent who has gone.
type Claim struct {
	// From is the time at which the opponent has been gone for long enough. Rev is the revision for
	// which From was worked out.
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

// LiveClaim returns the time from which a seat can claim a live game, if the opponent stays silent. Silence counts
// only while the game waits for the opponent. At other times LiveClaim returns the zero time.
func (g Snapshot) LiveClaim(by Seat, silentSince time.Time) time.Time {
	if by == Spectator || g.Levels != [2]Level{} || !g.Ticks(by.Other()) {
		return time.Time{}
	}
	if since := g.waitingSince(by.Other()); since.After(silentSince) {
		return since.Add(GoneTime)
	}
	return silentSince.Add(GoneTime)
}

func (s State) ratedWithNoClock() bool { return s.Rated && s.Days == 0 && !s.IsLive() }

// IdleClaim returns the time from which a seat can claim a rated game that has no clock and waits only for the
// opponent. The days are counted from the end of any vacation. For other games it returns the zero time.
func (g Snapshot) IdleClaim(by Seat) time.Time {
	waitsFor := func(seat Seat) bool { return g.Picking() && !g.Locked[seat] || g.Playing() && g.ToMove() == seat }
	if by == Spectator || !g.ratedWithNoClock() || !g.UnderWay() || waitsFor(by) || !waitsFor(by.Other()) {
		return time.Time{}
	}
	return g.Clocks[by.Other()].resumes(g.Changed).Add(IdleDays * Day)
}
