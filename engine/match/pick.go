package match

import (
	"slices"

	"zarsiztavla/engine"
)

// Pick locks a secret opening number.
type Pick struct {
	Number engine.Number
	// Round, if set, is the count of revealed rounds that the player saw. Rev
	// would not do here, since it grows when the opponent locks.
	Round *int
}

func (a Pick) apply(m Match, by Seat, _ History) (Change, error) {
	switch {
	case m.Started() || m.Secret[by] != 0:
		return Change{}, ErrPickLocked
	case a.Round != nil && *a.Round != len(m.Rounds):
		return Change{}, ErrStale
	case !a.Number.Valid():
		return Change{}, engine.ErrNumberRange
	case a.Number == m.Tied():
		return Change{}, ErrTiedNumber
	}
	m.Secret[by] = a.Number
	if m.Secret[by.Other()] == 0 {
		return Change{Match: m}, nil
	}
	return m.reveal()
}

func (m Match) reveal() (Change, error) {
	pair, tied := m.Secret, m.Tied()
	settled := m.AfterTie
	m.Rounds, m.Secret, m.AfterTie = append(slices.Clip(m.Rounds), pair), Picks{}, Picks{}
	if n := pair[Challenger]; n == pair[Accepter] {
		if tied == 0 {
			m.Secret = settled
			return Change{Match: m}, nil
		}
		pair = Picks{Challenger: min(n, tied), Accepter: max(n, tied)}
	}
	if pair[Accepter] > pair[Challenger] {
		m.First = Accepter
	}
	var err error
	m.Position, err = engine.Start(pair[m.First], pair[m.First.Other()])
	return Change{Match: m}, err
}
