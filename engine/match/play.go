package match

// The two limits that draw a game.
const (
	maxOccurrences = 3
	maxPlies       = 1000
)

// Play is a turn, as typed.
type Play struct {
	Turn string
	// Ply, and Rev if set, name the moment that the turn answers, so that a
	// repeat or a stale page changes nothing.
	Ply int
	Rev *int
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
	before, err := past(m.Position, m.Ply)
	if err != nil {
		return Change{}, err
	}
	switch {
	case m.Position.Over():
		m.Reason, m.Winner = BorneOff, by
	case before+1 >= maxOccurrences:
		m.Reason = Repetition
	case m.Ply >= maxPlies:
		m.Reason = TurnLimit
	}
	return Change{m, turn}, nil
}
