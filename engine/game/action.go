package game

import (
	"time"

	"zarsiztavla/engine"
	"zarsiztavla/engine/problem"
)

// These errors refuse an action. A turn can also break one of the rules in package engine.
var (
	ErrNotPlayer   = problem.New(problem.Forbidden, "not_player", "this is not your game")
	ErrStale       = problem.New(problem.Conflict, "stale", "the game has moved on since you saw it")
	ErrNotYourTurn = problem.New(problem.Conflict, "not_your_turn", "it is not your turn")
	ErrPickLocked  = problem.New(problem.Conflict, "pick_locked", "your pick is already locked")
	ErrTiedNumber  = problem.New(problem.Invalid, "tied_number", "the tied number cannot be picked again")
	ErrUnderWay    = problem.New(problem.Conflict, "under_way", "the game is under way and can no longer be aborted")
)

// Action is something a player does: a pick, a turn, an offer or its answer, a
// plan, or giving up.
type Action interface {
	apply(c *change, by Seat) error
}

// History is the positions that a game has been in.
type History interface {
	// At is the position after that many turns.
	At(ply int) (engine.Position, error)
	// Occurrences counts how often p stood before ply, with the same player to move.
	Occurrences(p engine.Position, ply int) (int, error)
}

// Played is a turn, with the count of turns and the position that it led to.
type Played struct {
	Turn     engine.Turn
	Ply      int
	Position engine.Position
	// Automatic is set if the site played the turn for its player. Planned is also set if it was a conditional turn.
	Automatic, Planned bool
}

// Change is the result of an action: the game as it now stands, and the turns that were played.
// After a takeback, the game has fewer plies than before.
type Change struct {
	Game
	// Played holds the action's own turn, if it has one, and any automatic turns that followed.
	Played []Played
}

// change is a Change that is being built, with what an action needs in order to build it.
type change struct {
	Change
	past History
	now  time.Time
}

// Apply carries out one seat's action, or returns the reason for refusing it. It does not check
// whether a clock has run out: call Expire first.
func (g Game) Apply(by Seat, action Action, past History, now time.Time) (Change, error) {
	return g.ApplyArrived(by, action, past, now, now)
}

// ApplyArrived is Apply for an action that has had to wait. A clock that it stops is charged only until the action
// arrived, and one that it starts runs from now. A clock that goes on running gains nothing.
func (g Game) ApplyArrived(by Seat, action Action, past History, arrived, now time.Time) (Change, error) {
	if by == Spectator {
		return Change{}, ErrNotPlayer
	}
	if g.Over() {
		return Change{}, engine.ErrGameOver
	}
	c := &change{Change{Game: g}, past, now}
	if err := action.apply(c, by); err != nil {
		return Change{}, err
	}
	if err := c.followOrders(); err != nil {
		return Change{}, err
	}
	for _, seat := range Seats() {
		if clock := &g.Clocks[seat]; clock.Running() {
			clock.Deadline = clock.Deadline.Add(max(0, now.Sub(arrived)))
		}
	}
	c.updateClocks(g, now)
	return c.Change, nil
}

// stale reports whether rev is set and differs from the game's revision.
func (s State) stale(rev *int) bool { return rev != nil && *rev != s.Rev }
