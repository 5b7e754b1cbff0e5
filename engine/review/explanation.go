package review

import (
	"slices"

	"zarsiztavla/engine"
)

// LineLength is how many turns a line has, unless the game ends sooner.
const LineLength = 6

// Explanation shows what follows a turn, and says why it is worse than the best.
type Explanation struct {
	// Line is the turn that was played and then the best play of both sides. BestLine is the same for the best turn.
	// Line is empty if no turn was played, or if it was the best.
	Line, BestLine []engine.Turn
	// Reason is zero if none is proved, or if the turn has no Mark.
	Reason Reason `json:",omitzero"`
}

// Reason is what has been proved to make a turn worse than the best.
type Reason struct {
	// Causes has one deed, or two that account for the loss only together. It is empty if only the Number is at fault.
	Causes []Cause `json:",omitzero"`
	// Number is set if at least half the loss lay in the choice of number.
	Number bool `json:",omitzero"`
}

// Cause is a deed in one of an Explanation's lines.
type Cause struct {
	Deed
	// At is the index of the turn that does it. If that is odd, it is the opponent's turn in the Line, which the played
	// turn allows. If it is even, it is the mover's own in the BestLine, which the played turn misses.
	At int
	// OrElsewhere is set if the same act on another point would do nearly as well.
	OrElsewhere bool `json:",omitzero"`
}

// Allowed reports whether the deed is the opponent's. Otherwise it is one that the mover missed.
func (c Cause) Allowed() bool { return c.At%2 == 1 }

// MoversPoint is the deed's place, as the player whose turn is judged numbers it. It is Off if the deed has none.
func (c Cause) MoversPoint() engine.Point {
	if c.Allowed() && c.Point != engine.Off {
		return c.Point.Opposite()
	}
	return c.Point
}

// LineOf returns the line in which a cause's deed is done.
func (e Explanation) LineOf(c Cause) []engine.Turn {
	if c.Allowed() {
		return e.Line
	}
	return e.BestLine
}

// Cut returns the explanation with at most so many turns in each line, and with no reason if that takes any away.
func (e Explanation) Cut(line, bestLine int) Explanation {
	if line >= len(e.Line) && bestLine >= len(e.BestLine) {
		return e
	}
	return Explanation{Line: e.Line[:min(line, len(e.Line))], BestLine: e.BestLine[:min(bestLine, len(e.BestLine))]}
}

// Steps returns those of a cause's turn that do its deed, and any that brings the checker to where it does it.
func (e Explanation) Steps(c Cause) []engine.Step {
	steps := e.LineOf(c)[c.At].Steps()
	oneChecker := len(steps) == 2 && steps[0].To == steps[1].From
	if oneChecker && c.takes(steps[1]) {
		return steps
	}
	return slices.DeleteFunc(steps, func(s engine.Step) bool { return !c.takes(s) })
}

// Given reports whether there is a reason at all.
func (r Reason) Given() bool { return len(r.Causes) > 0 || r.Number }

// Code names a kind of Reason, for programs.
type Code string

// Code is "number", "together" for two deeds, or else as in "allows-hit". A deed that could as well have been done
// elsewhere is in the plural, as in "allows-hits". It is empty if no reason is Given.
func (r Reason) Code() Code {
	switch {
	case len(r.Causes) > 1:
		return "together"
	case len(r.Causes) == 1:
		return r.Causes[0].Code()
	case r.Number:
		return "number"
	default:
		return ""
	}
}

// Code is that of a Reason with this cause alone.
func (c Cause) Code() Code {
	code := "misses-" + c.Act
	if c.Allowed() {
		code = "allows-" + c.Act
	}
	if c.OrElsewhere {
		code += "s"
	}
	return Code(code)
}

// Theme is the kind of mistake, by the first cause. It is empty if no reason is Given.
func (r Reason) Theme() Theme {
	if len(r.Causes) == 0 {
		if r.Number {
			return Numbers
		}
		return ""
	}
	switch c := r.Causes[0]; c.Act {
	case Hit:
		if c.Allowed() {
			return Blots
		}
		return Hits
	case MakePoint:
		return Points
	case Enter, Run:
		return BackCheckers
	case ShutOut:
		return ShutOuts
	default:
		return BearingOff
	}
}

// Fits reports whether both lines are legal from p, and each cause is done where it says.
func (e Explanation) Fits(p engine.Position) bool {
	if len(e.BestLine) == 0 || len(e.Reason.Causes) > 2 || !legalLine(p, e.Line) || !legalLine(p, e.BestLine) {
		return false
	}
	for _, c := range e.Reason.Causes {
		line := e.LineOf(c)
		if c.At < 0 || c.At >= len(line) || !slices.Contains(Deeds(p.Positions(line)[c.At], line[c.At]), c.Deed) {
			return false
		}
	}
	return len(e.Line) > 0 || !e.Reason.Given()
}

func legalLine(p engine.Position, line []engine.Turn) bool {
	for _, turn := range line {
		if !slices.Contains(p.AppendTurns(nil), turn) {
			return false
		}
		p = p.Play(turn)
	}
	return len(line) <= LineLength
}
