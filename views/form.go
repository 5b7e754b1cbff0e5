package views

import (
	"zarsiztavla/engine"
	"zarsiztavla/engine/match"
)

// Field is one of the things that can be typed on a game's page.
type Field uint8

// The fields. The zero Field is the turn.
const (
	turnField Field = iota
	ChatField
	NoteField
)

// Form is what was typed into a form that is shown again, and why it is.
type Form struct {
	// Typed is the form's one field that is not secret. On a game's page, In says which.
	Typed string
	In    Field
	// Problem is already in the reader's language.
	Problem string
	// Code is the recovery code that was typed.
	Code string
	// Version names the stored note that a page has seen, and Other is what another page had saved.
	Version, Other string
	// Line is the one of Typed that the Problem is in, or zero.
	Line int
	// Gave is set if the player has just given more time.
	Gave bool
	// WouldDraw is a turn that the player is asked about before it is played.
	WouldDraw *match.WouldDraw
	Hint      Hint
	// Ruleset is the one that was chosen for a position.
	Ruleset engine.Ruleset
}

// Hint is the engine's choice at one moment of a game against the computer.
type Hint struct {
	Turn engine.Turn
	Rev  int
}

// of is the form if it is about that field, and else an empty one.
func (f Form) of(field Field) Form {
	if f.In != field {
		return Form{}
	}
	return f
}
