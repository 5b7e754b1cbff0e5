package engine

import (
	"errors"
	"math/bits"
	"slices"
)

// Draft is a turn being made a step at a time, in any order the rules allow.
type Draft struct {
	start, board Position
	last         Step
	spent        Number
	unplayed     []Number // the larger first
}

// Draft begins a turn with the mover's choice of number.
func (p Position) Draft(own Number) (Draft, error) {
	if p.Over() {
		return Draft{}, ErrGameOver
	}
	if err := p.checkChoice(own); err != nil {
		return Draft{}, err
	}
	p.own = own
	return Draft{start: p, board: p, unplayed: []Number{max(own, p.other), min(own, p.other)}}, nil
}

// Board is the position so far, still seen by the mover.
func (d Draft) Board() Position { return d.board }

// Last is the latest step and the number that it played. Both are zero at first.
func (d Draft) Last() (Step, Number) { return d.last, d.spent }

// Next lists the drafts that are one step further on the way to a legal turn.
// There are none once the turn is complete.
// The list is written over room, if that is large enough.
func (d Draft) Next(room []Draft) []Draft {
	next := d.extensions(room[:0])
	if d.spent != 0 || len(next) == 0 {
		return next
	}
	both, larger := d.start.playsBoth(), next[0].spent
	return slices.DeleteFunc(next, func(e Draft) bool {
		if !both {
			return e.spent != larger
		}
		g := e.board.generator()
		return !e.board.Over() && sources(g.occupied, g.open, e.unplayed[0]) == 0
	})
}

// extensions lists the drafts after each step that is legal by itself, larger number first. If
// either number would bear off the same checker, that step is listed only once: the number that is
// left then bears off the next highest checker, whichever number it is.
func (d Draft) extensions(all []Draft) []Draft {
	g := d.board.generator()
	for i, n := range d.unplayed {
		froms := sources(g.occupied, g.open, n)
		all = slices.Grow(all, bits.OnesCount32(uint32(froms)))
		rest := d.unplayed[1-i : len(d.unplayed)-i]
		for ; froms != 0; froms &^= only(froms.highest()) {
			if s := g.step(froms.highest(), n); !includes(all, s) {
				e := Draft{start: d.start, board: d.board, last: s, spent: n, unplayed: rest}
				e.board.move(s)
				all = append(all, e)
			}
		}
	}
	return all
}

func includes(drafts []Draft, s Step) bool {
	for i := range drafts {
		if last := drafts[i].last; last.From == s.From && last.To == s.To {
			return true
		}
	}
	return false
}

// Forbidden is a move that a rule does not allow.
type Forbidden struct {
	From, To Point
	Rule     error
}

// Forbidden lists the moves that a player might try with the unplayed numbers but that are not
// allowed, each with the rule against it. next must be the result of Next. For each checker, the
// moves by one number come before the move by both. The list is written over room, if that is large enough.
func (d Draft) Forbidden(next []Draft, room []Forbidden) []Forbidden {
	all := room[:0]
	for froms := d.board.mover.occupied(); froms != 0 && len(d.unplayed) > 0; froms &^= only(froms.highest()) {
		from, closed := froms.highest(), 0
		for _, n := range d.unplayed {
			if includes(next, Step{From: from, To: from.minus(n)}) {
				continue
			}
			rule := d.ruleAgainst(from, n)
			all = append(all, Forbidden{from, from.minus(n), rule})
			if errors.Is(rule, ErrClosedPoint) {
				closed++
			}
		}
		if closed == 2 {
			all = append(all, Forbidden{from, from.minus(d.unplayed[0] + d.unplayed[1]), ErrClosedBetween})
		}
	}
	return all
}

// ruleAgainst returns the rule that forbids playing n from a point.
func (d Draft) ruleAgainst(from Point, n Number) error {
	if _, rule := d.board.tryStep(from, n); rule != nil {
		return rule
	}
	return d.start.shortfall()
}
