package why

import (
	"context"
	"fmt"
	"strings"

	"zarsiztavla/engine"
	"zarsiztavla/views/board"
	"zarsiztavla/views/ui"
)

// turnText writes the turn at an index of a line. The board is numbered from Light's side, so the steps of a turn of
// Dark's are written by those numbers, with arrows to tell them from notation. A first turn stays as the game has it.
func (m Model) turnText(ctx context.Context, line []engine.Turn, index int) string {
	turn := line[index]
	if index == 0 || m.colourAt(index) == board.Light || len(turn.Steps()) == 0 {
		return ui.TurnText(ctx, turn)
	}
	pair, _, _ := strings.Cut(turn.String(), " ")
	words := []string{pair}
	for _, step := range turn.Steps() {
		word := fmt.Sprintf("%v→%v", m.printed(index, step.From), m.printed(index, step.To))
		if step.Hit {
			word += "*"
		}
		words = append(words, word)
	}
	return ui.FrameOf(ctx).Language.Notation(strings.Join(words, " "))
}
