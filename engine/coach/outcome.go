package coach

import (
	"context"
	"math"

	"zarsiztavla/engine"
	"zarsiztavla/engine/review"
)

// outcome is a turn with its score.
type outcome struct {
	review.Option
	// chosenFor is the turn's score in the search that chose it. It breaks ties.
	chosenFor float64
	// swing is that of the search that scored the turn.
	swing float64
	// marsOpen is set if the search has neither seen a mars nor ruled one out.
	marsOpen bool
	// final is set if the turn ends the game.
	final bool
}

// certainty orders outcomes that have the same score. A win that ends the game at once comes first,
// then a solved win, then an unsolved one. Losses are in the opposite order.
func (o outcome) certainty() int {
	if !o.Solved {
		return 0
	}
	sure := 1
	if o.final {
		sure = 2
	}
	if o.Expected < 0.5 {
		return -sure
	}
	return sure
}

// against returns the scores by which two outcomes are compared. A mars counts as more than a plain
// win only if the search has settled, for both turns, whether there is one. Otherwise a turn that
// merely delays a mars beyond the search's depth would look better than it is.
func (o outcome) against(other outcome) (own, others float64) {
	if o.marsOpen || other.marsOpen {
		return review.Plain(o.Expected), review.Plain(other.Expected)
	}
	return o.Expected, other.Expected
}

// lead is how much more an outcome scores than another.
func (o outcome) lead(other outcome) float64 {
	own, others := o.against(other)
	return math.Round(finest*(own-others)) / finest
}

// after scores a turn by searching the position that it leads to. Turns are compared only by this
// score. The search takes the given share of the effort.
func (c *Coach) after(ctx context.Context, game []engine.Position, turn engine.Turn, part share) (outcome, error) {
	if option, over := c.ending(game, turn); over {
		return outcome{Option: option, final: true}, nil
	}
	game = playedOn(game, turn)
	reply, err := c.search(ctx, game, part, nil)
	if err != nil {
		return outcome{}, err
	}
	option := review.Option{Turn: turn, Expected: rounded(1 - reply.Steady), Solved: reply.Solved}
	o := outcome{Option: option, swing: reply.Swing}
	loser := game[len(game)-1].Play(reply.Turn)
	if o.Expected > 0.5 {
		loser = loser.Flipped()
	}
	o.marsOpen = !o.Solved && o.Expected == review.Plain(o.Expected) && loser.Checkers(engine.Off) == 0
	return o, nil
}

// ending scores a turn that ends the game.
func (c *Coach) ending(game []engine.Position, turn engine.Turn) (_ review.Option, over bool) {
	stakes, mover := c.effort.Stakes, (len(game)-1)&1
	end := stakes.Ruleset.Ending(playedOn(game, turn))
	score := float64(1-end.Result) / 2
	if end.Mars && stakes.Mars[mover] {
		score = 1.5
	}
	return review.Option{Turn: turn, Expected: score, Solved: end.Result != engine.Draw}, end.Stop != 0
}

// finest is into how many parts rounded divides a score at most.
const finest = 1e5

// rounded rounds a score to thousandths. Near a win or a loss it keeps more digits, so that turns can still be told
// apart in a lopsided game.
func rounded(score float64) float64 {
	parts := 1000.0
	for doubt := min(score, 1-score); doubt*parts < 50 && parts < finest; {
		parts *= 10
	}
	return math.Round(parts*score) / parts
}
