package game

import (
	"zarsiztavla/engine"
	"zarsiztavla/engine/problem"
)

// ErrInDoubt refuses to play out a game that either side could still win.
var ErrInDoubt = problem.New(problem.Conflict, "in_doubt", "the result is not certain yet")

// Play is a turn, as typed.
type Play struct {
	Turn string
	// Ply, and Rev if it is set, say which position the turn was made in. A repeated request or one
	// from a stale page is therefore refused.
	Ply int
	Rev *int
	// If Wary is set, a turn that would draw or lose the game is refused with a *WouldDraw, so that
	// the player can be asked first.
	Wary bool
}

func (a Play) apply(c *change, by Seat) error {
	switch {
	case a.Ply != c.Ply || c.stale(a.Rev):
		return ErrStale
	case !c.Started() || by != c.ToMove():
		return ErrNotYourTurn
	}
	turn, err := c.Position.ParseTurn(a.Turn)
	if err != nil {
		return err
	}
	if by == Challenger {
		c.Coach.hush()
	}
	c.Offers[by.Other()][Draw].Open = false
	if own := &c.Offers[by][Draw]; own.age(c.Ply) > 0 { // it was passed over by an automatic turn
		own.Open = false
	}
	return c.play(turn, a.Wary)
}

// play makes a legal turn for whoever is to move. A refusal changes nothing.
func (c *change) play(turn engine.Turn, wary bool) error {
	by, next := c.ToMove(), c.Situation().Play(turn)
	before, err := c.past.Occurrences(next.Position, next.Ply)
	if err != nil {
		return err
	}
	for i := len(c.Played) - 2; i >= 0; i -= 2 {
		if c.Played[i].Position == next.Position {
			before++
		}
	}
	end := c.Ruleset.Judge(next, before+1)
	if wary && end.Stop != 0 && end.Result != engine.Loss {
		return &WouldDraw{Turn: turn, Reason: reasons[end.Stop], Loses: end.Result == engine.Win}
	}
	c.reach(next)
	c.Repeated, c.Played = before > 0, append(c.Played, Played{Turn: turn, Ply: next.Ply, Position: next.Position})
	c.Offers[by][Takeback].Open, c.Offers[by.Other()][Takeback].Open = false, false
	c.Orders[by].advance(turn, nil)
	c.Orders[by.Other()].advance(turn, &c.Position)
	if end.Stop == 0 {
		c.Rev++
	} else {
		c.end(reasons[end.Stop], c.winnerBy(end.Result))
	}
	return nil
}

// WouldDraw is the error for a Wary turn that would draw or lose the game.
type WouldDraw struct {
	Turn   engine.Turn
	Reason Reason
	// Loses is set if the count would go against the player.
	Loses bool
}

func (w *WouldDraw) Error() string {
	if w.Loses {
		return w.Turn.String() + " would lose the game by " + string(w.Reason)
	}
	return w.Turn.String() + " would draw the game by " + string(w.Reason)
}

// Foregone reports whether both sides are home and one seat must win however either plays, and returns that seat. In
// a match, the loser must also have a checker off, so that no mars is possible.
func (s State) Foregone() (winner Seat, certain bool) {
	if !s.Playing() || !s.Ruleset.PureRace(s.Situation()) || !s.Position.Foregone(s.Ruleset.MaxPlies()-s.Ply) {
		return 0, false
	}
	end := s
	for !end.Position.Over() {
		end.reach(end.Situation().Play(end.Position.Hurry()))
	}
	if s.resignsMars(end.ToMove()) {
		return 0, false
	}
	return end.ToMove().Other(), true
}

// PlayOut makes both players' remaining turns in a game that is Foregone.
type PlayOut struct{}

func (PlayOut) apply(c *change, _ Seat) error {
	if _, certain := c.Foregone(); !certain {
		return ErrInDoubt
	}
	for !c.Over() {
		if err := c.play(c.Position.Hurry(), false); err != nil {
			return err
		}
	}
	for i := range c.Played {
		c.Played[i].Automatic = true
	}
	return nil
}
