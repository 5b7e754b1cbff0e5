// Package game is the life of one game: the secret pick, the turns, the clocks, the offers, the end, and the game's
// place in a match. It is pure: an action on a Game returns the next Game or an error.
package game

import "zarsiztavla/engine"

// Seat is one of a game's two players.
type Seat uint8

// The seats, and Spectator for someone who has neither.
const (
	Challenger Seat = iota
	Accepter
	Spectator
)

// Seats lists the two players' seats.
func Seats() [2]Seat { return [2]Seat{Challenger, Accepter} }

// Other is the opponent's seat.
func (s Seat) Other() Seat { return s ^ 1 }

// SeatSet has a bit for each seat that is in it.
type SeatSet uint8

// Has reports whether a seat is in the set.
func (set SeatSet) Has(seat Seat) bool { return set&(1<<seat) != 0 }

// With is the set with one more seat.
func (set SeatSet) With(seat Seat) SeatSet { return set | 1<<seat }

// Picks holds a number for each seat.
type Picks [2]engine.Number

// Digits writes rounds of picks, each as a digit for each seat: 6653.
func Digits(rounds ...Picks) string {
	digits := ""
	for _, round := range rounds {
		digits += round[Challenger].String() + round[Accepter].String()
	}
	return digits
}

// State is everything about a game that anyone may know.
type State struct {
	Terms
	// Before is how the game's match stood when it began.
	Before Match
	// Rev is the game's revision. It grows with every pick, turn and takeback, and when the game ends. Offers and gifts
	// of time leave it alone, so that they cannot make a turn stale while it is being sent.
	Rev int
	// Rounds holds the picks that have been revealed.
	Rounds []Picks
	// First is the seat that moves first. Until the game has Started, it is the seat that counts as
	// the challenger in the pick, and Position is zero.
	First    Seat
	Position engine.Position
	// Ply and LastOff are as in engine.Situation.
	Ply, LastOff int
	// Farthest is the highest Ply that a live game has had, whatever was taken back.
	Farthest int
	// Repeated is set if Position has stood before, with the same player to move.
	Repeated bool
	// Offers holds the latest offer by each seat of each Proposal.
	Offers [2][2]Offer
	Clocks [2]Clock
	// Reason is empty until the game is over.
	Reason Reason
	// Winner means nothing unless HasWinner.
	Winner Seat
	// Conceded is set if the loser resigned the whole match.
	Conceded bool
	// Ousted is set if the game was forfeited or aborted because a moderator or an organiser took a player out.
	Ousted bool
	// Absent holds the seats whose time ran out, if that is why the game was aborted.
	Absent SeatSet
	// AbortedBy holds whoever called the game off, if a player did.
	AbortedBy SeatSet
	// Help matters only against the computer. ByHabit is the Ply that its latest PlayByHabit led to, or zero.
	Help    Help
	ByHabit int
	Coach   Coaching
}

// Game is a game with its secrets. Only a View of it may be shown.
type Game struct {
	State
	// Secret holds the picks of the round that is still open.
	Secret Picks
	// AfterTie holds the picks that were made in advance for the round after a tie.
	AfterTie Picks
	Orders   [2]Orders
}

// New is a Classic game in which nobody has picked.
func New() Game { return Terms{}.NewGame(Match{}) }

// From is a Classic game that skips the pick, with first to move in p.
func From(p engine.Position, first Seat) Game { return New().From(p, first) }

// From is a game on the same terms that skips the pick, with first to move in p.
func (s State) From(p engine.Position, first Seat) Game {
	g := s.NewGame(s.Before)
	g.First, g.Position = first, s.Odds.Apply(p, first)
	return g
}

// Situation returns the position with its counts of turns.
func (s State) Situation() engine.Situation {
	return engine.Situation{Position: s.Position, Ply: s.Ply, LastOff: s.LastOff}
}

func (s *State) reach(at engine.Situation) {
	s.Position, s.Ply, s.LastOff = s.Odds.Apply(at.Position, s.Mover(at.Ply)), at.Ply, at.LastOff
}

// Started reports whether the pair has been formed.
func (s State) Started() bool { return s.Position != engine.Position{} }

// Over reports whether the game has ended.
func (s State) Over() bool { return s.Reason != "" }

// Picking reports whether the game waits for secret picks.
func (s State) Picking() bool { return !s.Started() && !s.Over() }

// Playing reports whether the game waits for a turn.
func (s State) Playing() bool { return s.Started() && !s.Over() }

// Mover is the seat that plays the turn with the given ply.
func (s State) Mover(ply int) Seat { return s.First ^ Seat(ply&1) }

// ToMove returns the seat whose turn it is. Position is from that seat's point of view.
func (s State) ToMove() Seat { return s.Mover(s.Ply) }

// Order returns the seat that moves first, and then the other. Until the game has started, it returns the pick's
// challenger and then its accepter. Those two roles alternate between the games of a match.
func (s State) Order() [2]Seat { return [2]Seat{s.First, s.First.Other()} }

// RoundsInOrder is Rounds with each round's numbers arranged as in Order.
func (s State) RoundsInOrder() []Picks {
	rounds := make([]Picks, len(s.Rounds))
	for i, round := range s.Rounds {
		rounds[i] = Picks{round[s.First], round[s.First.Other()]}
	}
	return rounds
}

// Tied returns the number on which the last picks tied, which may not be picked again. It is zero if there was no tie.
func (s State) Tied() engine.Number {
	if !s.Picking() || len(s.Rounds) == 0 {
		return 0
	}
	return s.Rounds[0][Challenger]
}
