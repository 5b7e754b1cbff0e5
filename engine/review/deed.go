package review

import (
	"slices"

	"zarsiztavla/engine"
)

// Act is a kind of thing that a turn can do, which a player would name.
type Act string

// These are the acts. A back checker is one in the opponent's home, and it runs when it leaves there. A player is
// shut out when no number that they may take moves anything.
const (
	Hit       Act = "hit"
	MakePoint Act = "point"
	Enter     Act = "entry"
	Run       Act = "run"
	ShutOut   Act = "shut-out"
	BearOff   Act = "bear-off"
)

// Deed is an Act of one player's. A hit and a point have their place, in that player's numbering. Any other Act is
// the same Deed wherever it is done.
type Deed struct {
	Act   Act
	Point engine.Point `json:",omitzero"`
}

// lowestBack is the lowest point of the opponent's home.
const lowestBack engine.Point = 19

// Deeds lists what a legal turn does, beginning with what a player would notice first.
func Deeds(p engine.Position, t engine.Turn) (done []Deed) {
	first, second := t.Step(0).To, t.Step(1).To
	for _, d := range []Deed{
		{Hit, first}, {Hit, second}, {Act: ShutOut}, {MakePoint, first}, {MakePoint, second},
		{Act: Run}, {Act: Enter}, {Act: BearOff},
	} {
		if d.DoneBy(p, t) && !slices.Contains(done, d) {
			done = append(done, d)
		}
	}
	return done
}

// DoneBy reports whether a legal turn does the deed.
func (d Deed) DoneBy(p engine.Position, t engine.Turn) bool {
	first, second := t.Step(0), t.Step(1)
	switch d.Act {
	case Hit:
		return first.Hit && first.To == d.Point || second.Hit && second.To == d.Point
	case MakePoint:
		landed := d.Point != engine.Off && (first.To == d.Point || second.To == d.Point)
		return landed && p.Checkers(d.Point) < 2 && p.Play(t).Flipped().Checkers(d.Point) >= 2
	case Enter:
		return first.From == engine.Bar
	case Run:
		return runs(first) || runs(second)
	case ShutOut:
		next := p.Play(t)
		return !next.Over() && next.ShutOut()
	case BearOff:
		return t.BearsOff()
	default:
		return false
	}
}

func runs(s engine.Step) bool { return s.From >= lowestBack && s.To < lowestBack }
