package board

import (
	"slices"

	"zarsiztavla/engine"
)

// Steps writes every way to make a turn with one number: all that the script knows of the rules.
// js/steps.js reads it. A place is a letter, from a for off to z for the bar.
//
//	id5   a step from i to d that plays a 5, with a * after it if it hits
//	!idC  the move from i to d is forbidden by rules[2]
//	D     the opponent could hit the blot on d, with a + after it if only thanks to the mover's number
//	( )   the steps that can follow
func Steps(d engine.Draft, rules []error) string {
	return string(appendSteps(make([]byte, 0, 1024), d, rules))
}

func appendSteps(text []byte, d engine.Draft, rules []error) []byte {
	next := d.Next()
	for _, f := range d.Forbidden(next) {
		text = append(text, '!', letter(f.From), letter(f.To), 'A'+byte(slices.Index(rules, f.Rule)))
	}
	exposed, byOwn := d.Board().Exposure()
	for _, p := range exposed {
		text = append(text, 'A'+byte(p))
		if slices.Contains(byOwn, p) {
			text = append(text, '+')
		}
	}
	if len(next) == 0 {
		return text
	}
	text = append(text, '(')
	for _, after := range next {
		step, by := after.Last()
		text = append(text, letter(step.From), letter(step.To), '0'+byte(by))
		if step.Hit {
			text = append(text, '*')
		}
		text = appendSteps(text, after, rules)
	}
	return append(text, ')')
}

func letter(p engine.Point) byte { return 'a' + byte(p) }
