package game

import (
	"zarsiztavla/engine"
	"zarsiztavla/engine/problem"
)

// These errors refuse a game from a position.
var (
	ErrRatedSetup = problem.New(problem.Invalid, "rated_position", "a game from a position cannot be rated")
	ErrSetupMatch = problem.New(problem.Invalid, "position_match", "a game from a position cannot be a match")
)

// Setup is the term by which a game starts from a given position, with no pick. The zero Setup is an ordinary game.
type Setup struct {
	// Position is as First sees it. It carries no odds, since those are a term of their own.
	Position engine.Position
	First    Seat
}

// TermsFrom returns the terms of a game with no clock that starts from p, at the odds that p carries.
// The seat first is to move there.
func TermsFrom(p engine.Position, first Seat, rules engine.Ruleset) Terms {
	gives, takes := p.Odds()
	terms := Terms{Ruleset: rules, Odds: OddsBy(first, gives), Setup: Setup{p.Even(), first}}
	if takes != 0 {
		terms.Odds = OddsBy(first.Other(), takes)
	}
	return terms
}

// FromPosition reports whether the game has a Setup.
func (t Terms) FromPosition() bool { return t.Setup != Setup{} }

// Swapped is the same position with the other seat to move. It leaves the zero Setup as it is.
func (s Setup) Swapped() Setup {
	if s != (Setup{}) {
		s.First = s.First.Other()
	}
	return s
}

// For is the same setup, for when the player in a seat becomes the Challenger.
func (s Setup) For(seat Seat) Setup {
	if seat == Accepter {
		return s.Swapped()
	}
	return s
}

// CheckSetup refuses a game from a position that is rated, or part of a match.
func (t Terms) CheckSetup() error {
	switch {
	case t.FromPosition() && t.Rated:
		return ErrRatedSetup
	case t.FromPosition() && t.Points != 0:
		return ErrSetupMatch
	default:
		return nil
	}
}
