package eval

import (
	"zarsiztavla/engine"
	"zarsiztavla/engine/eval/internal/kernel"
)

// The inputs are the opponent's six numbers and then, for each side, one for
// "the kth checker in this place". So a step turns one input off and one on.
// Past the height of a tall stack, checkers on a point share an input.
const (
	checkers   = 15
	tallStack  = 7
	numbers    = int(engine.MaxNumber)
	sideInputs = checkers + int(engine.Bar)*tallStack
	inputCount = numbers + 2*sideInputs
)

type side uint16

const (
	mover side = iota
	opponent
)

// input is a row of the first layer.
func input(s side, at engine.Point, kth uint8) uint16 {
	first := uint16(numbers) + uint16(s)*uint16(sideInputs)
	if at == engine.Off {
		return first + uint16(kth) - 1
	}
	return first + checkers + uint16(at-1)*tallStack + uint16(min(kth, tallStack)) - 1
}

// counts has each side's checkers, by that side's own points.
type counts [2][engine.Bar + 1]uint8

func countsOf(p engine.Position) (c counts) {
	for s, view := range [2]engine.Position{p, p.Flipped()} {
		for at := range engine.Bar + 1 {
			c[s][at] = uint8(view.Checkers(at))
		}
	}
	return c
}

func (c counts) flipped() counts { return counts{c[opponent], c[mover]} }

// inputs has the input of each checker.
func (c counts) inputs() (all [2 * checkers]uint16) {
	next := 0
	for s := range c {
		for at, count := range c[s] {
			for k := range count {
				all[next] = input(side(s), engine.Point(at), k+1)
				next++
			}
		}
	}
	return all
}

// play applies the mover's turn to c, and returns the change to the first layer's sums. as is the
// side that the mover's checkers count as in those sums.
func (c *counts) play(t engine.Turn, as side) (change kernel.Change) {
	for i := range uint(2) {
		step := t.Step(i)
		if step.From == engine.Off {
			break
		}
		own, other := &c[mover], &c[opponent]
		own[step.To]++
		change = change.Swap(input(as, step.From, own[step.From]), input(as, step.To, own[step.To]))
		own[step.From]--
		if step.Hit {
			other[step.To.Opposite()]--
			other[engine.Bar]++
			change = change.Swap(input(as^1, step.To.Opposite(), 1), input(as^1, engine.Bar, other[engine.Bar]))
		}
	}
	return change
}
