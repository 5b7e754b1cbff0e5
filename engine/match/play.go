package match

import "zarsiztavla/engine"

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

func (a Play) apply(m Match, by Seat, past History) (Change, error) {
	switch {
	case a.Ply != m.Ply || (a.Rev != nil && *a.Rev != m.Rev):
		return Change{}, ErrStale
	case !m.Started() || by != m.ToMove():
		return Change{}, ErrNotYourTurn
	}
	turn, err := m.Position.ParseTurn(a.Turn)
	if err != nil {
		return Change{}, err
	}
	m.Position, m.Ply = m.Position.Play(turn), m.Ply+1
	m.DrawOffers[by.Other()].Open = false
	before, err := past(m.Position, m.Ply)
	if err != nil {
		return Change{}, err
	}
	m.Repeated = before > 0
	switch {
	case m.Position.Over():
		m.Reason, m.Winner = BorneOff, by
	case before+1 >= engine.MaxOccurrences:
		m.Reason = Repetition
	case m.Ply >= engine.MaxPlies:
		m.Reason = TurnLimit
	}
	if a.Wary && m.Reason.Drawn() {
		return Change{}, &WouldDraw{turn, m.Reason}
	}
	return Change{m, turn}, nil
}

// WouldDraw is the refusal of a wary Play.
type WouldDraw struct {
	Turn   engine.Turn
	Reason Reason
}

func (w *WouldDraw) Error() string {
	return w.Turn.String() + " would draw the game by " + string(w.Reason)
}
