package views

import (
	"context"

	"github.com/a-h/templ"

	"zarsiztavla/engine"
	"zarsiztavla/engine/match"
	"zarsiztavla/views/internal/board"
)

// table is a board with its two players.
type table struct {
	board.Board
	// id is set for a board that is replaced by itself.
	id    string
	names map[board.Colour]string
	// profiles is set if the names are those of accounts.
	profiles bool
	// signs, if any, stand beside each name.
	signs map[board.Colour]templ.Component
	// you and due are the reader's colour and the one to move. Either may be empty.
	you, due board.Colour
	// game gives the board its countdown and its score. The zero one has neither.
	game sitting
}

// diagram is a board that belongs to no game, with the reader as Light.
func diagram(ctx context.Context, b board.Board) table {
	return table{Board: b, names: map[board.Colour]string{board.Light: t(ctx, "board.you"), board.Dark: t(ctx, "board.opponent")}}
}

// diagramOf is a diagram with some game's countdown and score.
func diagramOf(ctx context.Context, b board.Board, game match.State) table {
	tb := diagram(ctx, b)
	tb.game = imagined(ctx, game)
	return tb
}

// imagined is a game for a diagram, with the reader as Light and the Challenger.
func imagined(ctx context.Context, game match.State) sitting {
	return sitting{Game: match.Game{View: match.View{State: game}, Names: [2]string{t(ctx, "board.you"), t(ctx, "board.opponent")}}}
}

// after is the board once a colour has played a turn in p.
func after(p engine.Position, by board.Colour, turn engine.Turn) board.Board {
	b := board.Facing(p.Play(turn), by.Other())
	b.Trail = turn.Steps()
	return b
}

// advice is the board that shows a turn as a suggestion.
func advice(p engine.Position, by board.Colour, turn engine.Turn) *board.Board {
	return new(after(p, by, turn))
}

// answered is the board after a turn that is shown as the answer, by arrows alone.
func answered(p engine.Position, by board.Colour, turn engine.Turn) board.Board {
	b := board.Facing(p.Play(turn), by.Other())
	b.Advice = advice(p, by, turn)
	return b
}

// given is a position that is part of the site's own text.
func given(position string) engine.Position {
	p, err := engine.ParsePosition(position)
	if err != nil {
		panic(err)
	}
	return p
}

// example is a turn of Light's in a given position.
func example(position, turn string) board.Board {
	p := given(position)
	played, err := p.ParseTurn(turn)
	if err != nil {
		panic(err)
	}
	return after(p, board.Light, played)
}
