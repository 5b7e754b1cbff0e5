package coach

import (
	"context"
	"slices"

	"zarsiztavla/engine"
	"zarsiztavla/engine/review"
)

// lineShare is for choosing each turn of a line.
const lineShare share = 1.0 / 2

// Explain finds what follows a turn and what follows the best, given the turn's verdict. If the turn has a mark, it
// also looks for the reason. With the zero Turn it finds only the best line.
func (c *Coach) Explain(
	ctx context.Context, game []engine.Position, turn engine.Turn, v review.Verdict,
) (e review.Explanation, err error) {
	if e.BestLine, err = c.line(ctx, game, v.Best); err != nil || turn == (engine.Turn{}) || turn == v.Best {
		return e, err
	}
	if e.Line, err = c.line(ctx, game, turn); err != nil || v.Mark() == review.Sound {
		return e, err
	}
	e.Reason.Number = v.NumberLoss >= v.Loss/2
	e.Reason.Causes, err = c.causes(ctx, game, e, v.Loss)
	return e, err
}

// line continues a turn with the best play of both sides.
func (c *Coach) line(ctx context.Context, game []engine.Position, first engine.Turn) ([]engine.Turn, error) {
	c.searcher.Forget()
	line, game := []engine.Turn{first}, playedOn(game, first)
	for len(line) < review.LineLength && c.effort.Stakes.Ruleset.Ending(game).Stop == 0 {
		next, err := c.search(ctx, game, lineShare, nil)
		if err != nil {
			return nil, err
		}
		line, game = append(line, next.Turn), playedOn(game, next.Turn)
	}
	return line, nil
}

// playedOn returns a copy of the game that has one more turn.
func playedOn(game []engine.Position, turn engine.Turn) []engine.Position {
	return append(slices.Clip(game), game[len(game)-1].Play(turn))
}
