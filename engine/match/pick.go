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

func (a Pick) apply(c *change, by Seat) error {
	switch {
	case c.Started() || c.Secret[by] != 0:
		return ErrPickLocked
	case a.Round != nil && *a.Round != len(c.Rounds):
		return ErrStale
	case !a.Number.Valid():
		return engine.ErrNumberRange
	case a.Number == c.Tied():
		return ErrTiedNumber
	}
	c.Secret[by], c.Rev = a.Number, c.Rev+1
	if c.Secret[by.Other()] == 0 {
		return nil
	}
	return c.reveal()
}

func (m *Match) reveal() error {
	pair, tied := m.Secret, m.Tied()
	settled := m.AfterTie
	m.Rounds, m.Secret, m.AfterTie = append(slices.Clip(m.Rounds), pair), Picks{}, Picks{}
	if n := pair[Challenger]; n == pair[Accepter] {
		if tied == 0 {
			m.Secret = settled
			return nil
		}
		pair = Picks{Challenger: min(n, tied), Accepter: max(n, tied)}
	}
	if pair[Accepter] > pair[Challenger] {
		m.First = Accepter
	}
	var err error
	m.Position, err = engine.Start(pair[m.First], pair[m.First.Other()])
	return err
}
