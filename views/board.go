package views

import (
	"context"

	"zarsiztavla/engine"
)

// board is everything that is drawn on one board.
type board struct {
	// position is seen by the near player, whoever is to move.
	position  engine.Position
	near, far string
	// noPair hides the pair, for a game that has none yet.
	noPair bool
	// trail holds the steps to mark, in the points of trailOf.
	trail   []engine.Step
	trailOf colour
	taps    []tap
}

// tap is a place on the board that leads on when it is tapped.
type tap struct {
	point engine.Point
	role  tapRole
	path  string
}

type tapRole string

const (
	movable  tapRole = "movable"
	selected tapRole = "selected"
	target   tapRole = "target"
)

// diagram is a board that belongs to no game.
func diagram(ctx context.Context, p engine.Position) board {
	return board{position: p, near: t(ctx, "board.you"), far: t(ctx, "board.opponent")}
}

// seenBy is the position in one player's own points.
func (b board) seenBy(c colour) engine.Position {
	if c == dark {
		return b.position.Flipped()
	}
	return b.position
}

// ring is the checker that a tap would lift, or the place where it would land.
func (b board) ring(tp tap) spot {
	nth := b.position.Checkers(tp.point)
	if tp.role == target {
		nth++
	}
	return light.checkerAt(tp.point, nth)
}

func (tp tap) label() message {
	switch {
	case tp.role == selected:
		return plain("board.put_back")
	case tp.point == engine.Off:
		return plain("board.bear_off")
	case tp.role == target:
		return detailed("board.move_to", tp.point)
	default:
		return detailed("board.move_from", tp.point)
	}
}

// marks is where the trail's checkers were and where they are. A place under a
// checker is left unmarked.
func (b board) marks() (left, arrived []spot) {
	moved := map[engine.Point]int{}
	for _, s := range b.trail {
		moved[s.From]--
		moved[s.To]++
	}
	for p := engine.Point(1); p <= engine.Bar; p++ {
		count := b.seenBy(b.trailOf).Checkers(p)
		for i := 1; i <= -moved[p] && count+i <= shown(p); i++ {
			left = append(left, b.trailOf.checkerAt(p, count+i))
		}
		for i := range moved[p] {
			if nth := count - i; nth < shown(p) || count == shown(p) {
				arrived = append(arrived, b.trailOf.checkerAt(p, nth))
			}
		}
	}
	return left, arrived
}

// pairNames holds the old name of each pair, by its higher then lower number.
var pairNames = [7][6]string{
	2: {1: "yek-i dü"},
	3: {1: "se yek", "seba-i dü"},
	4: {1: "cihar-ı yek", "cihar-ı dü", "cihar-ü se"},
	5: {1: "penc-i yek", "penc-i dü", "penc-ü se", "cihar-ü penc"},
	6: {1: "şeş-i yek", "şeş-i dü", "şeş-ü se", "şeş cihar", "şeş beş"},
}

func pairName(a, b engine.Number) string { return pairNames[max(a, b)][min(a, b)] }
