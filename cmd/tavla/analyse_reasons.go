package main

import (
	"context"

	"zarsiztavla/engine"
	"zarsiztavla/engine/review"
	"zarsiztavla/views/why"
)

// explained is what --reasons adds to the line of a marked turn.
type explained struct {
	Line     []engine.Turn `json:"line"`
	BestLine []engine.Turn `json:"best_line"`
	Reason   *reason       `json:"reason"`
}

// reason has the fields of its deed. If it takes two together, it has those of the first, and lists both.
type reason struct {
	deed
	Deeds []deed `json:"deeds,omitzero"`
	Text  string `json:"text"`
}

type deed struct {
	Code  review.Code `json:"code"`
	At    int         `json:"at"`
	Point int         `json:"point,omitzero"`
}

func deedOf(c review.Cause) deed { return deed{c.Code(), c.At, int(c.MoversPoint())} }

func explainedIn(ctx context.Context, p engine.Position, e review.Explanation) *explained {
	x := &explained{Line: e.Line, BestLine: e.BestLine}
	if !e.Reason.Given() {
		return x
	}
	x.Reason = &reason{Text: why.InEnglish(ctx, p, e)}
	for i, c := range e.Reason.Causes {
		if i == 0 {
			x.Reason.deed = deedOf(c)
		}
		if len(e.Reason.Causes) > 1 {
			x.Reason.Deeds = append(x.Reason.Deeds, deedOf(c))
		}
	}
	x.Reason.Code = e.Reason.Code()
	return x
}
