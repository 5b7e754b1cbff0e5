package engine

import (
	"cmp"
	"errors"
	"slices"
)

// ParseTurn reads a turn as people type it, and returns the legal turn that
// it means, in its written spelling. The error names the rule that it breaks.
func (p Position) ParseTurn(text string) (Turn, error) {
	if p.Over() {
		return Turn{}, ErrGameOver
	}
	w, err := readTurn(text)
	if err != nil {
		return Turn{}, err
	}
	switch p.other {
	case w.second:
		p.own = w.first
	case w.first:
		p.own = w.second
	default:
		return Turn{}, &Refusal{ErrWrongPair, p.other.String()}
	}
	if err := p.checkChoice(p.own); err != nil {
		return Turn{}, err
	}
	return p.judge(w.steps)
}

// judge finds the one legal turn that steps can mean with the pair in p.
func (p Position) judge(steps []Step) (Turn, error) {
	legal := p.pairTurns()
	var meant []Turn
	var failures []failure
	for _, r := range p.readings(steps) {
		t, f := p.follow(r, legal)
		if f.err != nil {
			failures = append(failures, f)
		} else if !slices.Contains(meant, t) {
			meant = append(meant, t)
		}
	}
	switch {
	case len(meant) == 1:
		return meant[0], nil
	case len(meant) > 1:
		return Turn{}, &Refusal{ErrTwoRoutes, spell(meant[0].Steps()) + " | " + spell(meant[1].Steps())}
	case len(failures) == 0:
		return Turn{}, &Refusal{ErrDistance, spell(steps)}
	case len(steps) == 1 && len(failures) == 2 && failures[0].closedAtOnce() && failures[1].closedAtOnce():
		return Turn{}, &Refusal{ErrClosedBetween, spell(steps)}
	default:
		// The reading that came closest is the one the player had in mind.
		return Turn{}, slices.MaxFunc(failures, func(a, b failure) int { return cmp.Compare(a.reached, b.reached) }).err
	}
}

// pairTurns lists the legal turns that keep the mover's number.
func (p Position) pairTurns() []Turn { return p.generator().appendPair(nil, p.own, p.other) }

// playsBoth reports whether the pair in p can be played whole.
func (p Position) playsBoth() bool { return len(p.pairTurns()[0].Steps()) == 2 }

// A reading gives a number and an order to each written step.
type reading []numberFrom

type numberFrom struct {
	number Number
	from   Point
}

// readings lists every reading whose distances fit the pair.
func (p Position) readings(steps []Step) []reading {
	if len(steps) == 0 {
		return []reading{nil}
	}
	var all []reading
	high, low := max(p.own, p.other), min(p.own, p.other)
	for _, numbers := range [2][2]Number{{high, low}, {low, high}} {
		a, b, s := numbers[0], numbers[1], steps[0]
		first := numberFrom{a, s.From}
		switch landing := s.From.minus(a); {
		case len(steps) == 2:
			if second := (numberFrom{b, steps[1].From}); landing == s.To && second.from.minus(b) == steps[1].To {
				all = append(all, reading{first, second}, reading{second, first})
			}
		case landing == s.To:
			all = append(all, reading{first})
		case landing.minus(b) == s.To:
			all = append(all, reading{first, {b, landing}})
		}
	}
	return all
}

// failure is why a reading is no legal turn.
type failure struct {
	err error
	// reached counts the steps that were played before the failure. It is 3, more than any reading
	// has, if every step was legal by itself.
	reached int
}

func (f failure) closedAtOnce() bool { return f.reached == 0 && errors.Is(f.err, ErrClosedPoint) }

// follow plays a reading, and finds the legal turn that reaches its board.
func (p Position) follow(r reading, legal []Turn) (Turn, failure) {
	after := p
	for i, part := range r {
		s, rule := after.tryStep(part.from, part.number)
		if rule != nil {
			return Turn{}, failure{&Refusal{rule, Step{From: s.From, To: s.To}.String()}, i}
		}
		after.move(s)
	}
	if i := slices.IndexFunc(legal, func(t Turn) bool { return p.Play(t) == after.Flipped() }); i >= 0 {
		return legal[i], failure{}
	}
	if len(r) == 0 {
		return Turn{}, failure{ErrMustMove, 3}
	}
	return Turn{}, failure{p.shortfall(), 3}
}

// shortfall returns the rule that a turn breaks when each of its steps is allowed, but the player
// could have played both numbers, or the larger one.
func (p Position) shortfall() error {
	if p.playsBoth() {
		return ErrPlayBoth
	}
	return ErrPlayLarger
}
