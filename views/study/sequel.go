package study

import (
	"cmp"
	"slices"

	"zarsiztavla/db/model"
	"zarsiztavla/engine"
	"zarsiztavla/engine/review"
	"zarsiztavla/views/why"
)

// Sequel is what the engine has said of an Attempt's Questioned turn, or with none of the best turn.
type Sequel struct {
	// There is no Explanation, and may be no Verdict, if the engine was Busy or fair play has Withheld them.
	Verdict     review.Verdict
	Explanation review.Explanation
	Busy        bool
	Withheld    *model.ProtectedGame
	// Place is the step of a line that the reader has asked to see.
	Place why.Place
}

// done reports whether the reader may see the answer.
func (e Exercise) done() bool { return e.Passed || e.Revealed }

// explanation is the Sequel as the reader may see it. Until the exercise is done, it has nothing of the best line.
func (e Exercise) explanation() why.Model {
	m := why.Model{
		Explanation: e.lines(), Position: e.Position, Mover: e.Colour, You: e.Colour, Names: e.Names,
		Marked: e.Sequel.Verdict.Mark() != review.Sound, Place: e.Sequel.Place, Path: e.Path + "?" + e.Query() + "&",
	}
	if !e.done() {
		m.Explanation, m.Place.Best = allowedOnly(m.Explanation), false
	} else if m.Place.Step == 0 {
		m.Place.Best = e.Revealed || e.Played == e.Answer
	}
	return m
}

// lines has a line for the questioned turn and one for the answer, even if it can have only their first turns.
func (e Exercise) lines() review.Explanation {
	told, turn := e.Sequel.Explanation, e.Questioned(e.Answer)
	if len(told.BestLine) > 0 && told.BestLine[0] == e.Answer {
		return told
	}
	// The engine has said nothing, or prefers another turn to the answer, in which case its reason does not apply.
	from := func(first engine.Turn) []engine.Turn {
		for _, line := range [][]engine.Turn{told.Line, told.BestLine} {
			if len(line) > 0 && line[0] == first {
				return line
			}
		}
		return []engine.Turn{first}
	}
	if turn == (engine.Turn{}) {
		return review.Explanation{BestLine: from(e.Answer)}
	}
	return review.Explanation{Line: from(turn), BestLine: from(e.Answer)}
}

// allowedOnly keeps the played line, and of the reason only what that line allows the opponent.
func allowedOnly(e review.Explanation) review.Explanation {
	causes := slices.DeleteFunc(slices.Clone(e.Reason.Causes), func(c review.Cause) bool { return !c.Allowed() })
	return review.Explanation{
		Line: e.Line, Reason: review.Reason{Causes: causes, Number: e.Reason.Number && len(causes) > 0},
	}
}

// lesson is the theme whose lesson fits: that of the reader's own mistake, or else the exercise's.
func (e Exercise) lesson() review.Theme { return cmp.Or(e.lines().Reason.Theme(), e.Theme) }
