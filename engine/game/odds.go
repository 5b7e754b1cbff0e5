package game

import (
	"strings"

	"zarsiztavla/engine"
	"zarsiztavla/engine/problem"
)

// These errors refuse a game's odds. So does engine.ErrOdds.
var (
	ErrGiver     = problem.New(problem.Invalid, "giver", "the giver of odds is me or them")
	ErrRatedOdds = problem.New(problem.Invalid, "rated_odds", "a game at odds cannot be rated")
)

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

// ParseOdds reads the size of the odds, and who gives them: "me", which is the Challenger, or "them". Empty texts are
// an even game and "me".
func ParseOdds(size, giver string) (Odds, error) {
	given, err := engine.ParseOdds(size)
	switch strings.TrimSpace(giver) {
	case "", "me":
		return OddsBy(Challenger, given), err
	case "them":
		return OddsBy(Accepter, given), err
	default:
		return OddsBy(Challenger, given), ErrGiver
	}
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

// For is the same odds, for when the player in a seat becomes the Challenger.
func (o Odds) For(seat Seat) Odds { return OddsBy(o.Giver^seat, o.Size) }

// Apply puts the odds on a position in which a seat is to move. It leaves the zero Position as it is.
func (o Odds) Apply(p engine.Position, mover Seat) engine.Position {
	if p == (engine.Position{}) {
		return p
	}
	return p.AtOdds(o.Of(mover), o.Of(mover.Other()))
}

// CheckOdds refuses terms that are both rated and at odds.
func (t Terms) CheckOdds() error {
	if t.Rated && t.Odds.Size != 0 {
		return ErrRatedOdds
	}
	return nil
}

// oddsMarks end a code that has odds, by the seat that gives them. They say what the Challenger does.
var oddsMarks = [2]string{Challenger: "-gives", Accepter: "-takes"}

func (o Odds) code() string {
	if o.Size == 0 {
		return ""
	}
	return oddsMarks[o.Giver] + o.Size.String()
}

// cutOdds takes off the end of a code what Odds.code wrote there.
func cutOdds(code string) (rest string, odds Odds) {
	for _, giver := range Seats() {
		for size := engine.Odds(1); size <= engine.MaxOdds; size++ {
			if rest, found := strings.CutSuffix(code, OddsBy(giver, size).code()); found {
				return rest, OddsBy(giver, size)
			}
		}
	}
	return code, Odds{}
}
