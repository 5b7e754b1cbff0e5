package game

import (
	"time"

	"zarsiztavla/engine"
)

// Line is a match that keeps its own history in memory, and has no clock. A copy
// shares that history, so a branch needs a Line of its own.
type Line struct {
	Game
	// Turns are those since the line began.
	Turns []engine.Turn
	past  positions
}

// Branch is a line from some moment of the game. It counts turns as the game does, but knows of
// no earlier position.
func (s State) Branch(at engine.Situation) *Line {
	line := &Line{Game: s.From(at.Position, s.First)}
	line.reach(at)
	return line
}

// BranchAfter is a line from the last of a game's first positions. It knows them all, and so sees
// a repetition.
func (s State) BranchAfter(game []engine.Position) *Line {
	line := s.Branch(engine.Latest(game))
	line.past = game
	return line
}

// Do applies an action and keeps what comes of it. A refusal changes nothing.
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
		if err == nil {
			err = l.Play(turn.String())
		}
		if err != nil {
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
