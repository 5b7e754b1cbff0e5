package engine

import "slices"

// Draft is a turn being made a step at a time, in any order the rules allow.
type Draft struct {
	start, board Position
	steps        []Step
	unplayed     []Number
}

// Draft begins a turn with the mover's choice of number.
func (p Position) Draft(own Number) (Draft, error) {
	if p.Over() {
		return Draft{}, ErrGameOver
	}
	if err := checkPair(own, p.other); err != nil {
		return Draft{}, err
	}
	p.own = own
	return Draft{start: p, board: p, unplayed: []Number{max(own, p.other), min(own, p.other)}}, nil
}

// Board is the position so far, still seen by the mover.
func (d Draft) Board() Position { return d.board }

// Steps lists the steps taken so far.
func (d Draft) Steps() []Step { return d.steps }

// Next lists the drafts that are one step further on the way to a legal turn.
// There are none once the turn is complete.
func (d Draft) Next() []Draft {
	next := d.extensions()
	if len(d.steps) > 0 || len(next) == 0 {
		return next
	}
	needed := len(d.start.pairTurns()[0].Steps())
	spare := next[0].unplayed[0] // what the larger playable number leaves
	return slices.DeleteFunc(next, func(e Draft) bool {
		if needed == 1 {
			return e.unplayed[0] != spare
		}
		return !e.board.Over() && len(e.extensions()) == 0
	})
}

// extensions takes each step that is legal by itself, larger number first.
// Where either number bears off the same checker, it is taken once: whichever
// is left then bears off the next highest.
func (d Draft) extensions() []Draft {
	var all []Draft
	g := d.board.generator()
	for i, n := range d.unplayed {
		for froms := sources(g.occupied, g.open, n); froms != 0; froms &^= only(froms.highest()) {
			s := g.step(froms.highest(), n)
			if slices.ContainsFunc(all, func(e Draft) bool { return e.steps[len(d.steps)] == s }) {
				continue
			}
			e := d
			e.board.move(s)
			e.steps = append(slices.Clip(d.steps), s)
			e.unplayed = slices.Delete(slices.Clone(d.unplayed), i, i+1)
			all = append(all, e)
		}
	}
	return all
}

// Turn is the legal turn that the draft has become, once it is complete.
func (d Draft) Turn() (Turn, bool) {
	if len(d.Next()) > 0 {
		return Turn{}, false
	}
	t, err := d.start.judge(d.steps)
	return t, err == nil
}
