package game

import (
	"time"

	"zarsiztavla/engine"
)

// Line is a game that keeps its history in memory and has no clock. A copy of a Line shares that
// history, so use Branch to try other turns.
type Line struct {
	Game
	// Turns are those since the line began.
	Turns []engine.Turn
	past  positions
}

// Branch returns a line that starts from a situation in this game. It continues the game's count of
// turns, but knows no earlier position, and so cannot see a repetition of one.
func (s State) Branch(at engine.Situation) *Line {
	line := &Line{Game: s.From(at.Position, s.First)}
	line.reach(at)
	return line
}

// BranchAfter returns a line that starts from the last of the given positions, which must be the
// game's from its start. The line knows all of them, and so sees repetitions.
func (s State) BranchAfter(game []engine.Position) *Line {
	line := s.Branch(engine.Latest(game))
	line.past = game
	return line
}

// Do applies an action to the line. If the action is refused, the line is unchanged.
func (l *Line) Do(by Seat, action Action) error {
	if len(l.Turns) == 0 {
		earlier := make(positions, l.Ply)
		copy(earlier, l.past)
		l.past = append(earlier, l.Position)
	}
	start := l.Ply - len(l.Turns)
	change, err := l.Apply(by, action, l.past, time.Time{})
	if err != nil {
		return err
	}
	if change.Ply < start {
		return ErrOfferTooSoon // a takeback of a turn from before the line
	}
	for _, played := range change.Played {
		l.Turns, l.past = append(l.Turns, played.Turn), append(l.past, played.Position)
	}
	l.Game, l.Turns, l.past = change.Game, l.Turns[:change.Ply-start], l.past[:change.Ply+1]
	return nil
}

// Play plays a turn, as written, for the player to move.
func (l *Line) Play(turn string) error { return l.Do(l.ToMove(), Play{Turn: turn, Ply: l.Ply}) }

// Follow plays packed turns, each for the player to move.
func (l *Line) Follow(turns Packed) error {
	for turns != "" {
		var first Packed
		first, turns = turns.cut()
		turn, err := first.turnIn(l.Position)
		if err != nil {
			return err
		}
		if err := l.Play(turn.String()); err != nil {
			return err
		}
	}
	return nil
}

// positions is a History, by ply.
type positions []engine.Position

func (all positions) At(ply int) (engine.Position, error) { return all[ply], nil }

func (all positions) Occurrences(p engine.Position, ply int) (count int, _ error) {
	for i := ply % 2; i < min(ply, len(all)); i += 2 {
		if all[i] == p {
			count++
		}
	}
	return count, nil
}
