package views

import (
	"context"

	"github.com/a-h/templ"

	"zarsiztavla/engine"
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
}

// diagram is a board that belongs to no game, with the reader as Light.
func diagram(ctx context.Context, b board.Board) table {
	return table{Board: b, names: map[board.Colour]string{board.Light: t(ctx, "board.you"), board.Dark: t(ctx, "board.opponent")}}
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

// example is a turn of Light's that is part of the site's own text.
func example(position, turn string) board.Board {
	p, err := engine.ParsePosition(position)
	if err != nil {
		panic(err)
	}
	played, err := p.ParseTurn(turn)
	if err != nil {
		panic(err)
	}
	return after(p, board.Light, played)
}
