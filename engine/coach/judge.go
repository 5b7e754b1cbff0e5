package coach

import (
	"context"
	"iter"
	"slices"

	"zarsiztavla/engine"
	"zarsiztavla/engine/review"
)

// Review judges turns that go on from a game's last position, one at a time.
func (c *Coach) Review(ctx context.Context, game []engine.Position, turns []engine.Turn) iter.Seq2[review.Verdict, error] {
	return func(yield func(review.Verdict, error) bool) {
		game := slices.Clip(game)
		for _, turn := range turns {
			if v, err := c.Judge(ctx, game, turn, engine.Turn{}); !yield(v, err) || err != nil {
				return
			}
			game = append(game, game[len(game)-1].Play(turn))
		}
	}
}

// Judge compares a turn with the first of the Options, and with a rival unless that is zero.
// A turn that is among the Options has the same score here as there.
func (c *Coach) Judge(ctx context.Context, game []engine.Position, turn, rival engine.Turn) (review.Verdict, error) {
	all, err := c.survey(ctx, game)
	if err != nil {
		return review.Verdict{}, err
	}
	played, err := c.find(ctx, game, all, turn)
	best := better(played, all[0])
	if err == nil && rival != (engine.Turn{}) {
		var other outcome
		other, err = c.find(ctx, game, all, rival)
		best = better(best, other)
	}
	v := review.Verdict{Best: best.Turn, Loss: best.lead(played), Solved: played.Solved && best.Solved}
	v.After, _ = played.against(best)
	if best.Expected < 1 { // that two turns lose does not show that all do
		v.Solved = v.Solved && !slices.ContainsFunc(all, func(o outcome) bool { return !o.Solved })
	}
	if v.Mark() != review.Sound {
		bestPlay := played
		for _, o := range append(all, best) {
			if o.Turn.Number() == turn.Number() {
				bestPlay = better(bestPlay, o)
			}
		}
		v.BestPlay, v.NumberLoss = bestPlay.Turn, min(max(best.lead(bestPlay), 0), v.Loss)
	}
	return v, err
}

// find is a turn's outcome, from a survey if that has it.
func (c *Coach) find(ctx context.Context, game []engine.Position, surveyed []outcome, turn engine.Turn) (outcome, error) {
	if i := slices.IndexFunc(surveyed, func(o outcome) bool { return o.Turn == turn }); i >= 0 {
		return surveyed[i], nil
	}
	return c.after(ctx, game, turn)
}

// better is the rival if it scores more.
func better(o, rival outcome) outcome {
	if rival.lead(o) > 0 {
		return rival
	}
	return o
}
