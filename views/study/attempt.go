package study

import (
	"cmp"
	"net/url"

	"zarsiztavla/engine"
	"zarsiztavla/engine/review"
	"zarsiztavla/views/ui"
)

// Attempt is how far the reader has come with finding a turn.
type Attempt struct {
	ui.Form
	// Played is zero until a turn has been tried.
	Played engine.Turn
	// Revealed is set once the reader has asked for the answer.
	Revealed bool
	// Missed is the wrong turn of the attempt before, if there was one.
	Missed engine.Turn
	// Among is the theme that the reader's next puzzle is to keep to, if any.
	Among review.Theme
}

// Trying reports whether the reader has yet to play a turn or give up.
func (a Attempt) Trying() bool { return a.Played == engine.Turn{} && !a.Revealed }

// Questioned is the latest turn of the reader's that is not the answer. It is zero if there is none.
func (a Attempt) Questioned(answer engine.Turn) engine.Turn {
	for _, turn := range []engine.Turn{a.Played, a.Missed} {
		if turn != (engine.Turn{}) && turn != answer {
			return turn
		}
	}
	return engine.Turn{}
}

// afresh is the attempt that follows a wrong one.
func (a Attempt) afresh() Attempt { return Attempt{Missed: cmp.Or(a.Played, a.Missed), Among: a.Among} }

// fields names the attempt in a form or an address.
func (a Attempt) fields() url.Values {
	fields := url.Values{}
	if a.Revealed {
		fields.Set("show", "answer")
	}
	if a.Played != (engine.Turn{}) {
		fields.Set("turn", a.Played.String())
	}
	if a.Missed != (engine.Turn{}) {
		fields.Set("missed", a.Missed.String())
	}
	if a.Among != "" {
		fields.Set("theme", string(a.Among))
	}
	return fields
}

// Query is the query of the address that shows the attempt.
func (a Attempt) Query() string { return a.fields().Encode() }
