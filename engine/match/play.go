package match

import (
	"errors"

	"zarsiztavla/engine"
)

// ErrInDoubt refuses to play out a game that either side could still win.
var ErrInDoubt = errors.New("the result is not certain yet")

// Play is a turn, as typed.
type Play struct {
	Turn string
	// Ply, and Rev if set, name the moment that the turn answers, so that a
	// repeat or a stale page changes nothing.
	Ply int
	Rev *int
	// Wary has a turn that would draw the game refused with a *WouldDraw, so that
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
	c.Offers[by.Other()][Draw].Open = false
	if own := &c.Offers[by][Draw]; own.age(c.Ply) > 0 { // it was passed over by an automatic turn
		own.Open = false
	}
	return c.play(turn, a.Wary)
}

// play makes a legal turn for whoever is to move. A refusal changes nothing.
func (c *change) play(turn engine.Turn, wary bool) error {
	by, next := c.ToMove(), Played{Turn: turn, Ply: c.Ply + 1, Position: c.Position.Play(turn)}
	before, err := c.past.Occurrences(next.Position, next.Ply)
	if err != nil {
		return err
	}
	for i := len(c.Played) - 2; i >= 0; i -= 2 {
		if c.Played[i].Position == next.Position {
			before++
		}
	}
	reason := next.ending(before + 1)
	if wary && reason.Drawn() {
		return &WouldDraw{turn, reason}
	}
	c.Position, c.Ply, c.Repeated, c.Played = next.Position, next.Ply, before > 0, append(c.Played, next)
	c.Offers[by][Takeback].Open, c.Offers[by.Other()][Takeback].Open = false, false
	c.Orders[by].heed(turn, nil)
	c.Orders[by.Other()].heed(turn, &c.Position)
	if reason == "" {
		c.Rev++
	} else {
		c.end(reason, by)
	}
	return nil
}

// ending is why the game ends at a position that has stood so many times, if it does.
func (p Played) ending(occurrences int) Reason {
	switch {
	case p.Position.Over():
		return BorneOff
	case occurrences >= engine.MaxOccurrences:
		return Repetition
	case p.Ply >= engine.MaxPlies:
		return TurnLimit
	default:
		return ""
	}
}

// WouldDraw is the refusal of a wary Play.
type WouldDraw struct {
	Turn   engine.Turn
	Reason Reason
}

func (w *WouldDraw) Error() string {
	return w.Turn.String() + " would draw the game by " + string(w.Reason)
}

// Foregone is the seat that must win whatever either does, if both are home and there is one.
func (s State) Foregone() (winner Seat, certain bool) {
	if !s.Playing() || !s.Position.Foregone(engine.MaxPlies-s.Ply) {
		return 0, false
	}
	for !s.Position.Over() {
		s.Position, s.Ply = s.Position.Play(s.Position.Hurry()), s.Ply+1
	}
	return s.ToMove().Other(), true
}

// PlayOut makes both players' remaining turns in a game that is Foregone.
type PlayOut struct{}

func (PlayOut) apply(c *change, _ Seat) (err error) {
	if _, certain := c.Foregone(); !certain {
		return ErrInDoubt
	}
	for err == nil && !c.Over() {
		err = c.play(c.Position.Hurry(), false)
	}
	return err
}
