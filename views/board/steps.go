package board

import (
	"slices"

	"zarsiztavla/engine"
)

// StepWriter writes every way to make a turn with one number: all that the script knows of the rules.
// js/steps.js reads it. A place is a letter, from a for off to z for the bar.
//
//	id5   a step from i to d that plays a 5, with a * after it if it hits
//	!idC  the move from i to d is forbidden by Rules[2]
//	D     the opponent could hit the blot on d, with a + after it if only thanks to the mover's number
//	=     the same blots could be hit as after these two steps in the other order, which has come before
//	( )   the steps that can follow
//
// A position has hundreds of steps, so the writer uses its memory again for each list and each number.
type StepWriter struct {
	Rules []error

	text            []byte
	firsts, seconds []engine.Draft
	forbidden       []engine.Forbidden
}

// Steps is the text for a draft that has no step yet.
func (w *StepWriter) Steps(start engine.Draft) string {
	w.text = slices.Grow(w.text[:0], 1024)
	w.firsts = start.Next(w.firsts)
	w.writeRemarks(start, w.firsts)
	if len(w.firsts) == 0 {
		return string(w.text)
	}
	// written tells which turns have been written, by where their larger number and their smaller one start.
	var written [engine.Bar + 1][engine.Bar + 1]bool
	w.text = append(w.text, '(')
	for _, first := range w.firsts {
		w.writeStep(first)
		w.seconds = first.Next(w.seconds)
		w.writeRemarks(first, w.seconds)
		if len(w.seconds) == 0 {
			continue
		}
		w.text = append(w.text, '(')
		one, byOne := first.Last()
		for _, second := range w.seconds {
			w.writeStep(second)
			other, byOther := second.Last()
			if byOne > byOther {
				written[one.From][other.From] = true
			} else if written[other.From][one.From] {
				w.text = append(w.text, '=')
				continue
			}
			w.writeExposure(second.Board())
		}
		w.text = append(w.text, ')')
	}
	w.text = append(w.text, ')')
	return string(w.text)
}

func (w *StepWriter) writeStep(d engine.Draft) {
	step, by := d.Last()
	w.text = append(w.text, letter(step.From), letter(step.To), '0'+byte(by))
	if step.Hit {
		w.text = append(w.text, '*')
	}
}

// writeRemarks writes what is forbidden next, and what could be hit if the turn ended here.
func (w *StepWriter) writeRemarks(d engine.Draft, next []engine.Draft) {
	w.forbidden = d.Forbidden(next, w.forbidden)
	for _, f := range w.forbidden {
		w.text = append(w.text, '!', letter(f.From), letter(f.To), 'A'+byte(slices.Index(w.Rules, f.Rule)))
	}
	w.writeExposure(d.Board())
}

func (w *StepWriter) writeExposure(p engine.Position) {
	exposed, byOwn := p.Exposure()
	for _, blot := range exposed {
		w.text = append(w.text, 'A'+byte(blot))
		if slices.Contains(byOwn, blot) {
			w.text = append(w.text, '+')
		}
	}
}

func letter(p engine.Point) byte { return 'a' + byte(p) }
