package views

import (
	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/views/play"
	"zarsiztavla/views/ui"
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
	WouldDraw *game.WouldDraw
	Hint      Hint
	Handed    Handed
	// Ruleset is the one that was chosen for a position.
	Ruleset engine.Ruleset
}

// Hint is the engine's choice at one moment of a game against the computer.
type Hint struct {
	Turn engine.Turn
	Rev  int
}

// Handed is a turn that the planning board has passed to one moment of its game.
type Handed struct {
	Turn string
	Rev  int
}

func (f Form) plain() ui.Form { return ui.Form{Typed: f.Typed, Problem: f.Problem} }

// inGame gives what was typed to the field that it was typed in.
func (f Form) inGame() play.Form {
	form := play.Form{Gave: f.Gave, WouldDraw: f.WouldDraw, Hint: f.Hint.Turn, HintRev: f.Hint.Rev}
	switch f.In {
	case turnField:
		form.Turn = f.plain()
	case ChatField:
		form.Chat = f.plain()
	case NoteField:
		form.Note = play.NoteForm{Form: f.plain(), Version: f.Version, Other: f.Other}
	}
	return form
}
