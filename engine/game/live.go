package game

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"zarsiztavla/engine/problem"
)

const (
	// startTime is the free time for each pick and for each player's first turn. Until the game is
	// under way, a player has only this time, and none from the clock.
	startTime = time.Minute
	// grace is the free time for every other turn. It allows for a slow connection.
	grace = 400 * time.Millisecond
	// liveGift is what GiveTime adds to a live clock, and maxLiveTime is the most that the clock can then hold.
	liveGift, maxLiveTime = 15 * time.Second, 3 * time.Hour
)

// These errors refuse a live clock, or an action that a live game does not allow.
var (
	ErrTimeControl = problem.New(problem.Invalid, "time_control",
		"a clock is written as in 600+5: 15 to 3,600 seconds each, and 0 to 60 added for a turn")
	ErrLivePlan = problem.New(problem.Conflict, "live_plan", "a live game has no conditional turns")
)

// TimeControl is the clock of a live game, in seconds. It is zero in a game that is not live.
type TimeControl struct{ Base, Increment int }

// UsualTimeControls lists the clocks that the forms offer. With them, a game of 130 turns takes at
// most about 12, 30 and 60 minutes.
func UsualTimeControls() []TimeControl { return []TimeControl{{180, 3}, {600, 5}, {900, 15}} }

// timeControlPattern also accepts a space for the +, since a form's encoding can turn one into the other.
var timeControlPattern = regexp.MustCompile(`^(\d{1,4}) *[+ ] *(\d{1,2})$`)

// ParseTimeControl reads what String writes.
func ParseTimeControl(text string) (c TimeControl, _ error) {
	text = strings.TrimSpace(text)
	if text == "" {
		return c, nil
	}
	if digits := timeControlPattern.FindStringSubmatch(text); digits != nil {
		c.Base, _ = strconv.Atoi(digits[1]) // both are a few digits
		c.Increment, _ = strconv.Atoi(digits[2])
	}
	if c.Base < 15 || c.Base > 3600 || c.Increment > 60 {
		return TimeControl{}, ErrTimeControl
	}
	return c, nil
}

// String writes a clock in the form 600+5. It is empty if there is no clock.
func (c TimeControl) String() string {
	if c.Base == 0 {
		return ""
	}
	return fmt.Sprint(c.Base, "+", c.Increment)
}

// IsLive reports whether the game is played in one sitting.
func (t Terms) IsLive() bool { return t.Control.Base != 0 }

// Ticks reports whether a seat's live clock is running. Before the game is under way a seat can
// have a Deadline, but its clock does not run yet.
func (s State) Ticks(seat Seat) bool { return s.IsLive() && s.UnderWay() && s.Clocks[seat].Running() }

// Starting reports whether a live game waits for a pick, or for a player's first turn.
func (s State) Starting() bool { return s.IsLive() && s.Ply < 2 && !s.Over() }

// allowance is the whole time that a seat has for the pick or turn that is due: its clock and any free time.
func (s State) allowance(seat Seat) time.Duration {
	switch {
	case !s.UnderWay():
		return startTime
	case s.Starting():
		return startTime + s.Clocks[seat].Bank
	default:
		return grace + s.Clocks[seat].Bank
	}
}

// waitingSince returns when a live game began to wait for a seat whose clock Ticks. The free minute
// of a pick or a first turn does not count as waiting. The result is worked out from the deadline,
// so the site's downtime does not count either.
func (s State) waitingSince(seat Seat) time.Time {
	clock := s.Clocks[seat]
	if s.Starting() {
		return clock.Deadline.Add(-clock.Bank)
	}
	return clock.Deadline.Add(-s.allowance(seat))
}

// FreeUntil returns when the free minute of a pick or a first turn ends, in a match's later game.
// At other times it returns the zero time.
func (s State) FreeUntil() time.Time {
	for _, seat := range Seats() {
		if s.Starting() && s.Ticks(seat) {
			return s.waitingSince(seat)
		}
	}
	return time.Time{}
}

// TimeLeft is what a seat's live clock shows.
func (s State) TimeLeft(seat Seat, now time.Time) time.Duration {
	clock := s.Clocks[seat]
	if !s.Ticks(seat) {
		return clock.Bank
	}
	return min(clock.Bank, clock.Left(now))
}

// updateLiveClocks charges a seat that has just picked or moved for its time, and starts the clock
// of a seat that the game now waits for.
func (g *Game) updateLiveClocks(before Game, now time.Time) {
	for _, seat := range Seats() {
		clock := &g.Clocks[seat]
		if g.waitsFor(seat) && clock.Running() && !g.Asks(seat, before) {
			continue
		}
		if before.Ticks(seat) {
			clock.Bank = before.TimeLeft(seat, now)
		}
		clock.Bank += g.earned(seat, before.Farthest)
		clock.Deadline = time.Time{}
		if g.waitsFor(seat) {
			clock.Deadline = now.Add(g.allowance(seat))
		}
	}
	g.Farthest = max(g.Farthest, g.Ply)
}

// earned adds up the increments for a seat's turns beyond the farthest ply that the game had reached. A turn that is
// taken back and played again therefore earns nothing. Neither does a first turn.
func (s State) earned(seat Seat, farthest int) (sum time.Duration) {
	for ply := max(farthest, 2); ply < s.Ply; ply++ {
		if s.Mover(ply) == seat {
			sum += time.Duration(s.Control.Increment) * time.Second
		}
	}
	return sum
}

func (c *change) giveLiveTime(to Seat) error {
	switch clock := &c.Clocks[to]; {
	case !c.Ticks(to):
		return ErrClockStopped
	case clock.Bank+liveGift > maxLiveTime:
		return ErrTimeEnough
	default:
		clock.Bank, clock.Deadline = clock.Bank+liveGift, clock.Deadline.Add(liveGift)
		return nil
	}
}
