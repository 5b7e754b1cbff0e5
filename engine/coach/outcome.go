package coach

import (
	"context"
	"math"
	"slices"

	"zarsiztavla/engine"
	"zarsiztavla/engine/review"
)

// outcome is a turn with its score.
type outcome struct {
	review.Option
	// chosenFor is its score in the search that chose it, which breaks a tie.
	chosenFor float64
	// marsOpen is set if the search has neither seen a mars nor ruled one out.
	marsOpen bool
	// final is set if the turn ends the game.
	final bool
}

// certainty orders outcomes with one score. A win is better for being solved, and better
// still for being the last turn. A loss is worse.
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

// against is the scores by which two outcomes compare. A mars tells only where the other turn
// is known to have none, and not merely to put it out of sight.
func (o outcome) against(other outcome) (own, others float64) {
	if o.marsOpen || other.marsOpen {
		return review.Plain(o.Expected), review.Plain(other.Expected)
	}
	return o.Expected, other.Expected
}

// lead is how much more an outcome scores than another.
func (o outcome) lead(other outcome) float64 {
	own, others := o.against(other)
	return thousandths(own - others)
}

// after scores a turn by a search of the position that it leaves. Turns are
// compared only by this, so each has had the same effort.
func (c *Coach) after(ctx context.Context, game []engine.Position, turn engine.Turn) (outcome, error) {
	stakes, mover, next := c.effort.Stakes, (len(game)-1)&1, game[len(game)-1].Play(turn)
	game = append(slices.Clip(game), next)
	if end := stakes.Ruleset.Ending(game); end.Stop != 0 {
		score := float64(1-end.Result) / 2
		if end.Mars && stakes.Mars[mover] {
			score = 1.5
		}
		option := review.Option{Turn: turn, Expected: score, Solved: end.Result != engine.Draw}
		return outcome{Option: option, final: true}, nil
	}
	reply, err := c.search(ctx, game, 2, nil)
	o := outcome{Option: review.Option{Turn: turn, Expected: thousandths(1 - reply.Expected), Solved: reply.Solved}}
	if err != nil {
		return o, err
	}
	loser := next.Play(reply.Turn)
	if o.Expected > 0.5 {
		loser = loser.Flipped()
	}
	o.marsOpen = !o.Solved && o.Expected == review.Plain(o.Expected) && loser.Checkers(engine.Off) == 0
	return o, nil
}

func thousandths(score float64) float64 { return math.Round(1000*score) / 1000 }
