// Package why draws an explanation of a turn: its reason in a sentence, and its two lines on the board.
package why

import (
	"fmt"
	"slices"

	"zarsiztavla/engine"
	"zarsiztavla/engine/review"
	"zarsiztavla/views/board"
)

// Place is a moment in one of the two lines.
type Place struct {
	Best bool
	// Step is how many of the line's turns have been played.
	Step int
}

// Query names the place in an address.
func (p Place) Query() string {
	if p.Best {
		return fmt.Sprint("line=best&step=", p.Step)
	}
	return fmt.Sprint("line=played&step=", p.Step)
}

// Model is an explanation as one reader is shown it. It has no BestLine while the reader is to find that turn.
type Model struct {
	review.Explanation
	// Position is the one in which the turn was played, by Mover.
	Position engine.Position
	Mover    board.Colour
	// You is the reader's colour. If it is empty, both players go by their Names.
	You   board.Colour
	Names map[board.Colour]string
	// Marked is set if the turn has a mark, and so something is to be said even with no reason.
	Marked bool
	// Place is what the board shows. The zero one is the first step of the played line, or of the best if that is all.
	Place Place
	// Path is the page's address, up to where a Place's Query is to follow: it ends in "?" or "&".
	Path string
	// aroundNames stands on each side of a name in a sentence.
	aroundNames string
}

// shown is the Place, brought within the lines.
func (m Model) shown() Place {
	p := Place{Best: m.Place.Best || len(m.Line) == 0}
	p.Step = min(max(m.Place.Step, 1), len(m.turns(p.Best)))
	return p
}

func (m Model) turns(best bool) []engine.Turn {
	if best {
		return m.BestLine
	}
	return m.Line
}

// Shown returns the turns that lead from the Position to the board.
func (m Model) Shown() []engine.Turn {
	p := m.shown()
	return m.turns(p.Best)[:p.Step]
}

// colourAt is that of the player of the turn at an index of either line.
func (m Model) colourAt(index int) board.Colour {
	if index%2 == 0 {
		return m.Mover
	}
	return m.Mover.Other()
}

// after returns the board after the last of some turns, with no arrows.
func (m Model) after(turns []engine.Turn) board.Board {
	return board.Facing(m.Position.Positions(turns)[len(turns)], m.colourAt(len(turns)))
}

// Board is the board at the Place. The best turn has green arrows, and the points that the reason speaks of are lit.
func (m Model) Board() board.Board {
	place, turns := m.shown(), m.Shown()
	b := m.after(turns)
	if place.Step == 1 && len(m.BestLine) > 0 {
		b.Advice = new(m.after(m.BestLine[:1]))
		b.Advice.Trail = m.BestLine[0].Steps()
	}
	if place != (Place{Best: true, Step: 1}) {
		b.Trail = turns[len(turns)-1].Steps()
	}
	for _, c := range m.Reason.Causes {
		if place.Step == 1 || c.Allowed() != place.Best && place.Step <= c.At+1 {
			b.Lit = append(b.Lit, m.points(c)...)
		}
	}
	return b
}

// points lists those that a deed is done on, as they are numbered on the board.
func (m Model) points(c review.Cause) (points []engine.Point) {
	if c.Act.HasPlace() {
		return []engine.Point{m.printed(c.At, c.Point)}
	}
	for _, step := range m.Steps(c) {
		at := step.From
		if c.Act == review.Enter || c.Act == review.ShutOut {
			at = step.To
		}
		if at != engine.Off && at != engine.Bar {
			points = append(points, m.printed(c.At, at))
		}
	}
	return slices.Compact(points)
}

// printed returns the number on the board of a point, given in the numbering of the player at an index of a line.
func (m Model) printed(index int, p engine.Point) engine.Point {
	return board.Board{}.Numbered(m.colourAt(index), p)
}
