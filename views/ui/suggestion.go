package ui

import "zarsiztavla/engine/handicap"

// SuggestionText says to the reader why a step is suggested, and as progress wherever it is some.
func SuggestionText(s handicap.Suggestion) Message {
	size := int(s.Next.Size())
	switch {
	case !s.Moves():
		return Plain("fair.as_before")
	case s.Next == 0 && s.Last < 0:
		return Plain("fair.you_even")
	case s.Next == 0:
		return Plain("fair.they_even")
	case s.Next < 0 && s.Next > s.Last:
		return Counted("fair.you_need", size)
	case s.Next > 0 && s.Next < s.Last:
		return Counted("fair.they_need", size)
	case s.Next < 0:
		return Counted("fair.try_taking", size)
	default:
		return Counted("fair.try_giving", size)
	}
}

// StepText is the label of a button that chooses a step.
func StepText(step handicap.Step) Message {
	switch {
	case step > 0:
		return Counted("fair.give", int(step.Size()))
	case step < 0:
		return Counted("fair.take", int(step.Size()))
	default:
		return Plain("fair.even")
	}
}
