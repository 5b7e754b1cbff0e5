package engine

import "strings"

// Step is one checker playing one number, in the mover's points.
type Step struct {
	From, To Point
	Hit      bool
}

// String writes the step as in 13/8*, bar/22 or 3/off.
func (s Step) String() string { return string(s.append(nil)) }

func (s Step) append(text []byte) []byte {
	text = append(text, s.From.String()...)
	text = append(text, '/')
	text = append(text, s.To.String()...)
	if s.Hit {
		text = append(text, '*')
	}
	return text
}

// Turn is a choice of number and up to two steps. It is a small comparable
// value, and the zero Turn is no turn at all.
type Turn struct {
	// From the lowest bit: the number chosen (3 bits), the opponent's (3),
	// then for each step its start (5), its end (5) and whether it hits (1).
	bits uint32
}

const (
	pairBits = 6
	stepBits = 11
)

// pass is the turn that chooses own and moves nothing.
func pass(own, other Number) Turn { return Turn{uint32(own) | uint32(other)<<3} }

// withStep fills in step i, which must still be empty.
func (t Turn) withStep(i uint, s Step) Turn {
	packed := uint32(s.From) | uint32(s.To)<<5
	if s.Hit {
		packed |= 1 << 10
	}
	return Turn{t.bits | packed<<(pairBits+i*stepBits)}
}

// Step is the turn's step 0 or 1. It starts from Off if the turn has no such step.
func (t Turn) Step(i uint) Step {
	packed := t.bits >> (pairBits + i*stepBits)
	return Step{Point(packed & 31), Point(packed >> 5 & 31), packed>>10&1 == 1}
}

// Number is the number that the mover chose.
func (t Turn) Number() Number { return Number(t.bits & 7) }

// BearsOff reports whether the turn takes a checker off the board.
func (t Turn) BearsOff() bool {
	first, second := t.Step(0), t.Step(1)
	return first.From != Off && first.To == Off || second.From != Off && second.To == Off
}

// Hash digests the turn into its high bits. It may differ between releases.
func (t Turn) Hash() uint32 { return t.bits * 0x9e3779b1 }

// Steps lists the turn's steps in the order they are played.
func (t Turn) Steps() []Step {
	steps := make([]Step, 0, 2)
	for i := range uint(2) {
		if s := t.Step(i); s.From != Off {
			steps = append(steps, s)
		}
	}
	return steps
}

// String writes the turn as in "65: 24/18 18/13" or "65: pass".
func (t Turn) String() string {
	var text [longestSpelling]byte
	return string(t.Append(text[:0]))
}

const longestSpelling = len("65: bar/off* bar/off*")

// Append adds what String writes to a text.
func (t Turn) Append(text []byte) []byte {
	text = append(text, '0'+byte(t.Number()), '0'+byte(t.bits>>3&7), ':')
	bare := len(text)
	for i := range uint(2) {
		if s := t.Step(i); s.From != Off {
			text = s.append(append(text, ' '))
		}
	}
	if len(text) == bare {
		return append(text, " pass"...)
	}
	return text
}

func spell(steps []Step) string {
	if len(steps) == 0 {
		return "pass"
	}
	words := make([]string, len(steps))
	for i, s := range steps {
		words[i] = s.String()
	}
	return strings.Join(words, " ")
}
