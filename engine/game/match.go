package game

import "zarsiztavla/engine"

// A match is a series of games that goes on until one player has the agreed Points. Both players
// keep their seats throughout. A single game is treated as a match of one game.

// Score holds each seat's points.
type Score [2]int

// For returns the score with one seat's points first.
func (s Score) For(seat Seat) Score { return Score{s[seat], s[seat.Other()]} }

// Match is how a match stands between two games.
type Match struct {
	Games int
	Score Score
}

// challenger returns the seat that counts as the challenger in the next game's pick. The seats alternate.
func (m Match) challenger() Seat { return Seat(m.Games & 1) }

// worth is the points that a finished game gives its winner in a match.
func (s State) worth() int {
	switch {
	case s.Reason == Adjudication:
		return 0
	case s.Mars():
		return 2
	case s.HasWinner():
		return 1
	default:
		return 0
	}
}

// After returns how the match stands, counting this game if it is over.
func (s State) After() Match {
	match := s.Before
	if s.Over() {
		match.Games++
		match.Score[s.Winner] += s.worth()
	}
	return match
}

// Final reports whether the game is over, and its match with it. The match then has the
// game's own result.
func (s State) Final() bool {
	cutShort := s.Conceded || s.Reason == Timeout || s.Reason == Forfeit || s.Reason == Aborted || s.Reason == Adjudication
	return s.Over() && (s.Points == 0 || cutShort || s.After().Score[s.Winner] >= int(s.Points))
}

// Continued reports whether the game is over, and another of its match follows.
func (s State) Continued() bool { return s.Over() && !s.Final() }

// Next is the game that follows one that is Continued.
func (s State) Next() Game { return s.NewGame(s.After()) }

// Stakes is what the game is played for. A mars adds nothing for a player who needs one point.
func (s State) Stakes() engine.Stakes {
	stakes := engine.Stakes{Ruleset: s.Ruleset}
	for i, seat := range s.Order() {
		stakes.Mars[i] = int(s.Points)-s.Before.Score[seat] > 1
	}
	return stakes
}

// Concede resigns the game and its whole match.
type Concede struct{}

func (Concede) apply(c *change, by Seat) error {
	if err := (Resign{}).apply(c, by); err != nil {
		return err
	}
	c.Conceded = c.Points != 0 && c.Reason == Resignation // resigning during the first pick aborts instead
	return nil
}
