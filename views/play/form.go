package play

import (
	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/review"
	"zarsiztavla/views/ui"
	"zarsiztavla/views/why"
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
	// Lines belong to the turn that the coach has stopped, or else to the Hint. They are nil if none are to be shown.
	Lines *Lines
	// LevelLost is set if this Hint is what keeps a win from beating the level.
	LevelLost bool
	// WentBack is set if the player has just gone back to where the game turned.
	WentBack bool
	// Handed is a turn that the planning board has passed on, for the game as it stood at HandedRev.
	Handed    string
	HandedRev int
}

// Lines is what follows a turn, and the Place in it that the board shows.
type Lines struct {
	review.Explanation
	Verdict review.Verdict
	Place   why.Place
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
