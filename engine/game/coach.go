package game

import (
	"time"

	"zarsiztavla/engine"
	"zarsiztavla/engine/problem"
)

const (
	// A player still has a fair chance while their best turn scores fairChance.
	fairChance = 0.4
	// A game is lost beyond hope once the best turn has scored under noChance for bleakTurns turns in a row.
	noChance, bleakTurns = 0.03, 3
	// ReadingTime is added to a live clock whenever the coach stops a turn.
	ReadingTime = time.Minute
)

// ErrNoWayBack refuses a GoBack that the coach does not offer.
var ErrNoWayBack = problem.New(problem.Conflict, "no_way_back", "the coach does not offer to go back now")

// BadNews is how far the coach has come with saying that a game is lost. It is stored, so its values must not change.
type BadNews uint8

// The news is shown while it is Telling, which ends with the player's answer or their next turn.
const (
	Untold BadNews = iota
	Telling
	Told
)

// Coaching is what the coach keeps of a game against the computer. Its player is the Challenger.
type Coaching struct {
	// Stopped is a turn that the coach has held back, until the player answers or plays one.
	Stopped engine.Turn
	// Unchecked is set if the coach could not judge the player's latest turn.
	Unchecked bool
	// Turned is the ply of the player's last turn with a fair chance, or else zero.
	Turned int
	// Bleak counts the player's latest turns that had no chance.
	Bleak int
	News  BadNews
}

// weigh notes the score of the best turn that the player had at a ply.
func (c *Coaching) weigh(ply int, chance float64) {
	if chance >= fairChance {
		c.Turned = ply
	}
	if c.Bleak++; chance >= noChance {
		c.Bleak = 0
	}
}

// hush ends whatever the coach is saying.
func (c *Coaching) hush() {
	c.Stopped, c.Unchecked = engine.Turn{}, false
	if c.News == Telling {
		c.News = Told
	}
}

// TurnStopped reports whether the coach holds a turn back.
func (s State) TurnStopped() bool { return s.Coach.Stopped != engine.Turn{} }

// TurningPoint is the ply that GoBack returns to: where the game turned, or else the player's first turn.
func (s State) TurningPoint() int {
	if s.Mover(s.Coach.Turned) != Challenger {
		return s.Coach.Turned + 1
	}
	return s.Coach.Turned
}

// CoachedPlay is a turn that the coach lets through.
type CoachedPlay struct {
	Play
	// Chance is the score of the best turn that the player had. It means nothing if the turn is Unchecked.
	Chance    float64
	Unchecked bool
}

func (a CoachedPlay) apply(c *change, by Seat) error {
	if err := a.Play.apply(c, by); err != nil || c.Over() {
		return err
	}
	if a.Unchecked {
		c.Coach.Unchecked = true
		return nil
	}
	c.Coach.weigh(a.Ply, a.Chance)
	if c.Coach.Bleak >= bleakTurns && c.Coach.News == Untold {
		c.Coach.News = Telling
	}
	return nil
}

// Stop holds back a legal turn that the coach has judged a blunder. A repeat changes nothing.
type Stop struct {
	Turn engine.Turn
	// Rev is the revision that was judged, and Chance is as in CoachedPlay.
	Rev    int
	Chance float64
}

func (a Stop) apply(c *change, by Seat) error {
	switch {
	case c.stale(&a.Rev):
		return ErrStale
	case !c.Started() || by != c.ToMove():
		return ErrNotYourTurn
	case c.Coach.Stopped == a.Turn:
		return nil
	}
	c.Coach.hush()
	c.Coach.weigh(c.Ply, a.Chance)
	c.Coach.Stopped, c.Help = a.Turn, c.Help|Stopped
	if clock := &c.Clocks[by]; c.IsLive() && clock.Bank+ReadingTime <= maxLiveTime {
		clock.Deadline = clock.Deadline.Add(ReadingTime)
		if c.Ticks(by) {
			clock.Bank += ReadingTime
		}
	}
	return nil
}

// DismissCoach returns to the board from a Stop, or from the news that the game is lost. A repeat changes nothing.
type DismissCoach struct{ Rev *int }

func (a DismissCoach) apply(c *change, _ Seat) error {
	if c.stale(a.Rev) {
		return ErrStale
	}
	c.Coach.hush()
	return nil
}

// GoBack takes a lost game back to its TurningPoint, while the coach offers that. The coach then begins afresh.
type GoBack struct{ Rev *int }

func (a GoBack) apply(c *change, _ Seat) error {
	switch {
	case c.stale(a.Rev):
		return ErrStale
	case c.Coach.News != Telling:
		return ErrNoWayBack
	}
	if err := c.rewind(c.TurningPoint()); err != nil {
		return err
	}
	// The turns that follow are a new attempt, so they earn their increments again, and offers may be made in them.
	c.Coach, c.Farthest, c.Offers = Coaching{Turned: c.Ply}, min(c.Farthest, c.Ply), [2][2]Offer{}
	return nil
}
