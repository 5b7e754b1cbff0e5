package record

import (
	"fmt"

	"zarsiztavla/engine/problem"
)

// ErrNoGame says that the input has no record in it.
var ErrNoGame = problem.New(problem.Invalid, "no_game", "there is no game here: no tag and no turn")

// Part is the part of a record that a Fault is in.
type Part uint8

// These are the parts. The cause of a fault in a position or a turn is an error of package engine.
const (
	InText Part = iota
	InComment
	InTag
	InRules
	InPicks
	InPosition
	InTurn
	InOutcome
	InMatch
	InNumber
	InOdds
)

// Fault is what is wrong with a record, and where.
type Fault struct {
	Line int
	// Turn is the number of the turn that is at fault or missing, or else zero.
	Turn int
	Part Part
	// Text is the tag's value, or else the line as far as it could be read.
	Text  string
	cause error
}

func (f *Fault) Error() string { return fmt.Sprintf("line %d: %v", f.Line, f.cause) }

func (f *Fault) Unwrap() error { return f.cause }

func (l line) fault(part Part, cause error) error {
	return &Fault{Line: l.number, Part: part, Text: l.text, cause: cause}
}
