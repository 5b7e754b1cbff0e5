package play

import (
	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/views/ui"
)

// Form is what a game's page shows of the request that it answers.
type Form struct {
	Turn, Chat ui.Form
	Note       NoteForm
	// Gave is set if the player has just given more time.
	Gave bool
	// WouldDraw is a turn that the player is asked about before it is played.
	WouldDraw *game.WouldDraw
	// Hint is the engine's choice for the game as it stood at HintRev.
	Hint    engine.Turn
	HintRev int
	// Handed is a turn that the planning board has passed on, for the game as it stood at HandedRev.
	Handed    string
	HandedRev int
}

// Refused reports whether the page has a problem to show.
func (f Form) Refused() bool {
	return f.Turn.Problem != "" || f.Chat.Problem != "" || f.Note.Problem != ""
}

// hinted reports whether there is a hint, and the game still stands where it was asked for.
func (s Model) hinted() bool { return s.Form.Hint != engine.Turn{} && s.Form.HintRev == s.Rev }

// handedTurn is the turn from the planning board. It is zero unless the reader can play it now.
func (s Model) handedTurn() engine.Turn {
	if s.Form.Handed == "" || s.Form.HandedRev != s.Rev || s.SeatStatus() != game.ToPlay {
		return engine.Turn{}
	}
	turn, err := s.Position.ParseTurn(s.Form.Handed)
	if err != nil {
		return engine.Turn{}
	}
	return turn
}
