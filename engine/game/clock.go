package game

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"zarsiztavla/engine/problem"
)

// Day is the unit of a game's time.
const Day = 24 * time.Hour

// maxTime is the most that a clock can hold after the opponent gives time.
const maxTime = 30 * Day

// These errors refuse a time limit or a gift of time.
var (
	ErrDays         = problem.New(problem.Invalid, "days", "a turn takes 1, 2, 3, 5, 7 or 14 days, or 0 for no limit")
	ErrClockStopped = problem.New(problem.Conflict, "clock_stopped", "your opponent's clock is not running")
	ErrTimeEnough   = problem.New(problem.Conflict, "time_enough", "a clock holds at most 30 days")
	ErrNoGifts      = problem.New(problem.Conflict, "no_gifts",
		"no time can be given in a tournament or on a ladder, where others wait for the game")
)

// Days is the time for each pick and turn. Zero is no limit.
type Days uint8

// AllDays lists the limits that a game may have.
func AllDays() []Days { return []Days{1, 2, 3, 5, 7, 14, 0} }

// ParseDays reads a number of days. An empty text means no limit.
func ParseDays(text string) (Days, error) {
	n, err := strconv.ParseUint("0"+strings.TrimSpace(text), 10, 8)
	if err != nil || !slices.Contains(AllDays(), Days(n)) {
		return 0, ErrDays
	}
	return Days(n), nil
}

// Duration returns the days as a duration, which is zero if there is no limit.
func (d Days) Duration() time.Duration { return time.Duration(d) * Day }

// Clock is one seat's time.
type Clock struct {
	// Deadline is zero unless the game has a limit and waits for this seat.
	Deadline time.Time
	// Away is the end of the player's latest vacation, which may be in the past. Deadline already includes the vacation.
	Away time.Time
	// Bank is what a live clock held when it last started or stopped.
	Bank time.Duration
}

// Running reports whether the seat has a deadline.
func (c Clock) Running() bool { return !c.Deadline.IsZero() }

// Paused reports whether the player is on vacation.
func (c Clock) Paused(now time.Time) bool { return c.Away.After(now) }

// Left returns the time until the deadline. It does not shrink during a vacation.
func (c Clock) Left(now time.Time) time.Duration { return max(0, c.Deadline.Sub(c.resumes(now))) }

func (c Clock) resumes(now time.Time) time.Time {
	if c.Paused(now) {
		return c.Away
	}
	return now
}

// Reminder is when a seat has a fifth of its time left, or zero if its clock is stopped or live.
func (s State) Reminder(seat Seat) time.Time {
	clock := s.Clocks[seat]
	if !clock.Running() || s.IsLive() {
		return time.Time{}
	}
	return clock.resumes(clock.Deadline.Add(-s.Days.Duration() / 5))
}

// laterTime is how long a player can put a game off. It is also the least time left on the clock
// when the game comes back.
const laterTime = time.Hour

// PutOffUntil returns the time until which a seat may put the game off. If the game is live or its
// deadline is near, that time is not after now.
func (s State) PutOffUntil(seat Seat, now time.Time) time.Time {
	switch clock := s.Clocks[seat]; {
	case s.IsLive():
		return now
	case clock.Running():
		return now.Add(min(laterTime, clock.Left(now)-laterTime))
	default:
		return now.Add(laterTime)
	}
}

// Away changes the time at which a seat's vacation ends. The seat keeps the time that is on its clock, unless that has
// already run out. A live game ignores vacations.
func (g Game) Away(seat Seat, until, now time.Time) Change {
	if g.IsLive() {
		return Change{Game: g}
	}
	clock := &g.Clocks[seat]
	left := clock.Left(now)
	clock.Away = until
	if clock.Running() && left > 0 {
		clock.Deadline = clock.resumes(now).Add(left)
	}
	return Change{Game: g}
}

// Begin starts the clocks of a new game.
func (g Game) Begin(now time.Time) Game {
	for _, seat := range Seats() {
		g.Clocks[seat].Bank = time.Duration(g.Control.Base) * time.Second
	}
	g.updateClocks(Game{}, now)
	return g
}

// Asks reports whether the game now waits for a new pick or turn from a seat, which it did not wait for in before.
func (g Game) Asks(seat Seat, before Game) bool {
	return g.waitsFor(seat) && (g.Ply != before.Ply || len(g.Rounds) != len(before.Rounds))
}

func (g Game) waitsFor(seat Seat) bool { return g.SeenBy(seat).SeatStatus().Waiting() }

// updateClocks starts and stops the clocks after a change. In a game by days, a seat gets its whole
// time for each new pick or turn, and also when it must play again after a takeback.
func (g *Game) updateClocks(before Game, now time.Time) {
	if g.IsLive() {
		g.updateLiveClocks(before, now)
		return
	}
	for _, seat := range Seats() {
		switch clock := &g.Clocks[seat]; {
		case g.Days == 0 || !g.waitsFor(seat):
			clock.Deadline = time.Time{}
		case !clock.Running() || g.Asks(seat, before):
			clock.Deadline = clock.resumes(now).Add(g.Days.Duration())
		}
	}
}

// Expire ends the game if a clock has run out, and reports whether one has. If a player never moved, the game is
// aborted, or forfeited if it is Binding. If both players let the pick of a match's later game run out, the one who
// is behind loses the match, and at a level score it is aborted.
func (g Game) Expire(now time.Time) (Change, bool) {
	out := func(seat Seat) bool { return g.Clocks[seat].Running() && !g.Clocks[seat].Deadline.After(now) }
	before := g
	lead := g.Before.Score[Challenger] - g.Before.Score[Accepter]
	switch both := out(Challenger) && out(Accepter); {
	case !out(Challenger) && !out(Accepter):
		return Change{}, false
	case g.Binding && !g.UnderWay() && !both && out(Challenger):
		g.end(Forfeit, Accepter)
	case g.Binding && !g.UnderWay() && !both:
		g.end(Forfeit, Challenger)
	case !g.UnderWay() || both && lead == 0:
		g.end(Aborted, 0)
		for _, seat := range Seats() {
			if out(seat) {
				g.Absent = g.Absent.With(seat)
			}
		}
	case !out(Challenger) || both && lead > 0:
		g.end(Timeout, Challenger)
	default:
		g.end(Timeout, Accepter)
	}
	g.updateClocks(before, now)
	return Change{Game: g}, true
}

// GiveTime adds a day to the opponent's clock, for this pick or turn, or 15 seconds to a live one.
type GiveTime struct {
	Rev *int
	// Deadline is the opponent's deadline as the giver saw it, and may be zero. If it is set,
	// repeating the action gives no more time.
	Deadline time.Time
}

func (a GiveTime) apply(c *change, by Seat) error {
	if c.stale(a.Rev) {
		return ErrStale
	}
	if c.Binding {
		return ErrNoGifts
	}
	if !a.Deadline.IsZero() && c.Clocks[by.Other()].Deadline.Sub(a.Deadline) >= c.gift() {
		return nil
	}
	if c.IsLive() {
		return c.giveLiveTime(by.Other())
	}
	switch clock := &c.Clocks[by.Other()]; {
	case !clock.Running():
		return ErrClockStopped
	case clock.Left(c.now)+Day > maxTime:
		return ErrTimeEnough
	default:
		clock.Deadline = clock.Deadline.Add(Day)
		return nil
	}
}

func (t Terms) gift() time.Duration {
	if t.IsLive() {
		return liveGift
	}
	return Day
}
