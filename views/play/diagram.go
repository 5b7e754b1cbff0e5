package play

import (
	"context"

	"github.com/a-h/templ"

	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/views/board"
	"zarsiztavla/views/ui"
)

// Diagram is a board with its two players.
type Diagram struct {
	board.Board
	// ID is set for a board that htmx replaces on its own, without the rest of the page.
	ID    string
	Names map[board.Colour]string
	// Profiles is set if the names are those of accounts.
	Profiles bool
	// Signs, if any, stand beside each name.
	Signs map[board.Colour]templ.Component
	// You and Due are the reader's colour and the one to move. Either may be empty.
	You, Due board.Colour
	// Game gives the board its countdown and its score. The zero one has neither.
	Game Model
}

// NewDiagram is a board that belongs to no game, with the reader as Light.
func NewDiagram(ctx context.Context, b board.Board) Diagram {
	names := map[board.Colour]string{board.Light: ui.T(ctx, "board.you"), board.Dark: ui.T(ctx, "board.opponent")}
	return Diagram{Board: b, Names: names}
}

// DiagramOf is a diagram with some game's countdown and score.
func DiagramOf(ctx context.Context, b board.Board, game game.State) Diagram {
	tb := NewDiagram(ctx, b)
	tb.Game = Imagined(ctx, game)
	return tb
}

// Imagined wraps a made-up game for a diagram. The reader is Light, and has the Challenger's seat.
func Imagined(ctx context.Context, g game.State) Model {
	names := [2]string{ui.T(ctx, "board.you"), ui.T(ctx, "board.opponent")}
	return Bare(game.Snapshot{View: game.View{State: g}, Names: names}, game.Challenger)
}

// BoardAfter is the board once a colour has played a turn in p.
func BoardAfter(p engine.Position, by board.Colour, turn engine.Turn) board.Board {
	b := board.Facing(p.Play(turn), by.Other())
	b.Trail = turn.Steps()
	return b
}

// Advice is the board that shows a turn as a suggestion.
func Advice(p engine.Position, by board.Colour, turn engine.Turn) *board.Board {
	return new(BoardAfter(p, by, turn))
}

// MustPosition parses a position that is written in the site's own source, and so must be valid.
func MustPosition(position string) engine.Position {
	p, err := engine.ParsePosition(position)
	if err != nil {
		panic(err)
	}
	return p
}

// Example is a turn of Light's in a given position.
func Example(position, turn string) board.Board {
	p := MustPosition(position)
	played, err := p.ParseTurn(turn)
	if err != nil {
		panic(err)
	}
	return BoardAfter(p, board.Light, played)
}

// TermsFrom returns the terms of a game from a position in which a colour is to move. The reader is Light.
func TermsFrom(p engine.Position, mover board.Colour, rules engine.Ruleset) game.Terms {
	if mover == board.Dark {
		return game.TermsFrom(p, game.Accepter, rules)
	}
	return game.TermsFrom(p, game.Challenger, rules)
}
