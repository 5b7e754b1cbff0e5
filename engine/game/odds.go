package game

import "zarsiztavla/engine"

// Odds is the term by which one seat gives up its low numbers. The zero Odds is an even game.
type Odds struct {
	Size engine.Odds
	// Giver is the Challenger in an even game, so that all even games have equal terms.
	Giver Seat
}

// OddsBy returns odds of a size, given by a seat.
func OddsBy(giver Seat, size engine.Odds) Odds {
	if size == 0 {
		return Odds{}
	}
	return Odds{size, giver}
}

// Of is what a seat has given up.
func (o Odds) Of(seat Seat) engine.Odds {
	if seat != o.Giver {
		return 0
	}
	return o.Size
}

// Swapped is the same odds, for when the two players change seats.
func (o Odds) Swapped() Odds { return OddsBy(o.Giver.Other(), o.Size) }

// Apply puts the odds on a position in which a seat is to move. It leaves the zero Position as it is.
func (o Odds) Apply(p engine.Position, mover Seat) engine.Position {
	if p == (engine.Position{}) {
		return p
	}
	return p.AtOdds(o.Of(mover), o.Of(mover.Other()))
}
