package game

import (
	"slices"

	"zarsiztavla/engine"
)

// Pick locks a secret opening number.
type Pick struct {
	Number engine.Number
	// Round, if set, is the number of revealed rounds that the player saw. A pick does not use Rev,
	// because the opponent's pick would make that stale.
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
	case !c.Odds.Of(by).Allows(a.Number):
		return engine.ErrGivenUp
	case a.Number == c.Tied():
		return ErrTiedNumber
	}
	c.Secret[by], c.Rev = a.Number, c.Rev+1
	if c.Secret[by.Other()] == 0 {
		return nil
	}
	c.reveal()
	return nil
}

func (g *Game) reveal() {
	settled := g.AfterTie
	g.Rounds, g.Secret, g.AfterTie = append(slices.Clip(g.Rounds), g.Secret), Picks{}, Picks{}
	if pair := g.pair(); pair == (Picks{}) {
		g.Secret = settled
	} else if pair[g.First] < pair[g.First.Other()] {
		g.First = g.First.Other()
	}
	g.Position = g.Opening()
}

// pair returns each seat's number as the revealed picks decide it, or zero if they have not decided yet.
func (s State) pair() Picks {
	for _, round := range s.Rounds {
		if round[Challenger] != round[Accepter] {
			return round
		}
	}
	if len(s.Rounds) < 2 {
		return Picks{}
	}
	a, b := s.Rounds[0][Challenger], s.Rounds[1][Challenger]
	var pair Picks
	challenger := s.Before.challenger()
	pair[challenger], pair[challenger.Other()] = min(a, b), max(a, b)
	return pair
}

// Opening is the position of the game's Setup, or else the one that the picks led to, or zero if they formed no pair.
func (s State) Opening() engine.Position {
	if s.FromPosition() {
		return s.Odds.Apply(s.Setup.Position, s.First)
	}
	start, _ := engine.Start(s.pair()[s.First], s.pair()[s.First.Other()])
	return s.Odds.Apply(start, s.First)
}
