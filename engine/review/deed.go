package review

import (
	"slices"

	"zarsiztavla/engine"
)

// Act is a kind of thing that a turn can do, which a player would name.
type Act string

// These are the acts. A back checker is one in the opponent's home, and it runs when it leaves there, unless it
// has only just entered. A player is shut out when no number that they may take moves anything.
const (
	Hit        Act = "hit"
	MakePoint  Act = "point"
	Enter      Act = "entry"
	Run        Act = "run"
	ShutOut    Act = "shut-out"
	BearOff    Act = "bear-off"
	BearOffTwo Act = "bear-off-two"
)

// Acts lists them all, beginning with what a player would notice first.
func Acts() []Act { return []Act{Hit, ShutOut, MakePoint, Run, Enter, BearOff, BearOffTwo} }

// HasPlace reports whether the act is done on some point.
func (a Act) HasPlace() bool { return a == Hit || a == MakePoint }

// Deed is an Act of one player's. A hit and a point may have a place, in that player's numbering. With none, it is the
// same Deed wherever it is done.
type Deed struct {
	Act   Act
	Point engine.Point `json:",omitzero"`
}

// Deeds lists what a legal turn does, in the order of the Acts. A point that is made in a pure race is no deed.
func Deeds(p engine.Position, t engine.Turn) (done []Deed) {
	for _, act := range Acts() {
		if act == MakePoint && !p.Contact() {
			continue
		}
		for _, step := range []engine.Step{t.Step(0), t.Step(1)} {
			d := Deed{Act: act}
			if act.HasPlace() {
				d.Point = step.To
			}
			if act.HasPlace() == (d.Point != engine.Off) && d.DoneBy(p, t) && !slices.Contains(done, d) {
				done = append(done, d)
			}
		}
	}
	return done
}

// DoneBy reports whether a legal turn does the deed.
func (d Deed) DoneBy(p engine.Position, t engine.Turn) bool {
	first, second := t.Step(0), t.Step(1)
	switch d.Act {
	case Hit:
		return first.Hit && d.mayBeOn(first.To) || second.Hit && d.mayBeOn(second.To)
	case MakePoint:
		return d.mayBeOn(first.To) && makes(p, t, first.To) || d.mayBeOn(second.To) && makes(p, t, second.To)
	case Enter:
		return first.From == engine.Bar
	case Run:
		entered := first.From == engine.Bar && first.To == second.From
		return runs(first) || runs(second) && !entered
	case ShutOut:
		next := p.Play(t)
		return !next.Over() && next.ShutOut()
	case BearOff:
		return t.BearsOff()
	case BearOffTwo:
		return bearsOff(first) && bearsOff(second)
	default:
		return false
	}
}

// takes reports whether a step has a part in the deed, in a turn that does it.
func (d Deed) takes(s engine.Step) bool {
	switch d.Act {
	case Hit:
		return s.Hit && s.To == d.Point
	case MakePoint:
		return s.To == d.Point
	case Enter:
		return s.From == engine.Bar
	case Run:
		return runs(s)
	case BearOff, BearOffTwo:
		return bearsOff(s)
	default:
		return true
	}
}

func (d Deed) mayBeOn(at engine.Point) bool { return d.Point == engine.Off || d.Point == at }

// makes reports whether a turn leaves the mover with a point that they did not have.
func makes(p engine.Position, t engine.Turn, at engine.Point) bool {
	had := p.Checkers(at)
	has := had
	for i := range uint(2) {
		if step := t.Step(i); step.To == at {
			has++
		} else if step.From == at {
			has--
		}
	}
	return at != engine.Off && had < 2 && has >= 2
}

func bearsOff(s engine.Step) bool { return s.From != engine.Off && s.To == engine.Off }

// runs reports whether a step takes a back checker out of the opponent's home.
func runs(s engine.Step) bool { return s.From >= engine.LowestBack && s.To < engine.LowestBack }
