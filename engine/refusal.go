package engine

import (
	"errors"

	"zarsiztavla/engine/problem"
)

// The rules that a turn can break. Test for them with errors.Is.
var (
	ErrSyntax        = errors.New(`a turn is written as in "65: 24/18 18/13" or "65: pass"`)
	ErrGameOver      = problem.New(problem.Conflict, "game_over", "the game is over")
	ErrNumberRange   = errors.New("a number is from 1 to 6")
	ErrSameNumber    = errors.New("your number cannot be the same as your opponent's")
	ErrWrongPair     = errors.New("the pair must include your opponent's number")
	ErrTooManySteps  = errors.New("a turn plays each of its two numbers once")
	ErrDistance      = errors.New("each step must move forward by one of the two numbers, and use it once")
	ErrNoChecker     = errors.New("you have no checker there")
	ErrEnterFirst    = errors.New("a checker on the bar must enter before any other moves")
	ErrClosedPoint   = errors.New("a point with two or more opposing checkers is closed")
	ErrClosedBetween = errors.New(
		"one checker that plays both numbers must be able to land on the point between, and both are closed")
	ErrNotAllHome    = errors.New("bearing off needs all your checkers home")
	ErrHigherChecker = errors.New("a higher number bears off only from your highest occupied point")
	ErrMustMove      = errors.New("a number that can be played must be played")
	ErrPlayBoth      = errors.New("both numbers must be played when both can be")
	ErrPlayLarger    = errors.New("when only one of the numbers can be played, it must be the larger")
	ErrTwoRoutes     = errors.New("the two routes differ by a hit, so write the one you mean")
)

// Refusal is a broken rule together with the part of the turn that broke it.
type Refusal struct {
	rule error
	// Detail is in notation, and so reads the same in any language.
	Detail string
}

func (r *Refusal) Error() string { return r.rule.Error() + " (" + r.Detail + ")" }

func (r *Refusal) Unwrap() error { return r.rule }

// tryStep is n played from a point, and the rule of a single step that it
// breaks, if any.
func (p Position) tryStep(from Point, n Number) (s Step, rule error) {
	g := p.generator()
	s = g.step(from, n)
	switch {
	case g.occupied.has(Bar) && from != Bar:
		rule = ErrEnterFirst
	case !g.occupied.has(from):
		rule = ErrNoChecker
	case s.To != Off && !g.open.has(s.To):
		rule = ErrClosedPoint
	case s.To == Off && g.occupied&^homePoints != 0:
		rule = ErrNotAllHome
	case Point(n) > from && from != g.occupied.highest():
		rule = ErrHigherChecker
	}
	return s, rule
}
