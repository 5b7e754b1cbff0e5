package game

import "zarsiztavla/engine"

// lastTurns is how many turns before the limit the countdown begins, in a game where no checker is off.
const lastTurns = 30

// SeenFrom returns the position from one seat's point of view.
func (s State) SeenFrom(seat Seat) engine.Position {
	if seat == s.ToMove() {
		return s.Position
	}
	return s.Position.Flipped()
}

// Leader is the seat that the count would favour now, unless the two are level.
func (s State) Leader() (leader Seat, level bool) {
	result := engine.Tournament.Unfinished(s.Position)
	return s.winnerBy(result), result == engine.Draw
}

// winnerBy returns the winning seat, given the result for the player to move.
func (s State) winnerBy(movers engine.Result) Seat {
	if movers == engine.Win {
		return s.ToMove()
	}
	return s.ToMove().Other()
}

// Quiet is how many turns have been played since a checker was borne off, if any has been.
func (s State) Quiet() (turns int, begun bool) {
	if !s.Started() {
		return 0, false
	}
	return s.Situation().Quiet()
}

// Countdown returns how many turns remain before the count, and the reason for which the game would
// then end. The reason is empty while no countdown is to be shown.
func (s State) Countdown() (left int, why Reason) {
	left, stop := s.Ruleset.TurnsLeft(s.Situation())
	_, begun := s.Quiet()
	if !s.Playing() || s.Ruleset == engine.Classic || !begun && left > lastTurns {
		return 0, ""
	}
	return left, reasons[stop]
}

// Stalled reports whether a Classic game has gone so long without a checker being borne off that
// Tournament rules would have ended it. It also holds for a game that ended in that state.
func (s State) Stalled() bool {
	quiet, begun := s.Quiet()
	return s.Ruleset == engine.Classic && begun && quiet >= engine.MaxQuiet
}
