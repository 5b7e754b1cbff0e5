package coach

import (
	"context"
	"iter"
	"slices"

	"zarsiztavla/engine"
	"zarsiztavla/engine/review"
)

// Review judges each of the turns in order. The first is played in the game's last position.
func (c *Coach) Review(
	ctx context.Context, game []engine.Position, turns []engine.Turn,
) iter.Seq2[review.Verdict, error] {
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

// Judge compares a turn with the best of the Options, and also with rival unless that is the zero
// Turn. A turn that is among the Options gets the same score here as there.
func (c *Coach) Judge(ctx context.Context, game []engine.Position, turn, rival engine.Turn) (review.Verdict, error) {
	all, part, err := c.survey(ctx, game)
	if err != nil {
		return review.Verdict{}, err
	}
	played, err := c.find(ctx, game, all, turn, part)
	if err != nil {
		return review.Verdict{}, err
	}
	best := better(played, all[0])
	if rival != (engine.Turn{}) {
		other, err := c.find(ctx, game, all, rival, part)
		if err != nil {
			return review.Verdict{}, err
		}
		best = better(best, other)
	}
	v := review.Verdict{Best: best.Turn, Loss: best.lead(played), Solved: played.Solved && best.Solved}
	v.After, _ = played.against(best)
	if best.Expected < 1 { // a result short of a win is exact only if every other turn is solved too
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
	v.Choice = choiceIn(game[len(game)-1], all, v)
	return v, nil
}

// choiceIn says how much there was to decide in p, where the surveyed turns and the played one's verdict are known.
func choiceIn(p engine.Position, surveyed []outcome, v review.Verdict) review.Choice {
	inDoubt := func(o outcome) bool { return o.Expected < 1-review.Hopeless }
	switch {
	case v.Mark() != review.Sound:
		return review.Open
	case p.ShutOut() || len(p.AppendTurns(nil)) == 1:
		return review.Forced
	case v.After >= 1-review.Hopeless && !slices.ContainsFunc(surveyed, inDoubt):
		return review.Easy
	default:
		return review.Open
	}
}

// find returns a turn's outcome. It searches only if the turn is not among those surveyed. Such a turn may lead to
// sharper play than they do, and is then searched again with the share that its own swing is due.
func (c *Coach) find(
	ctx context.Context, game []engine.Position, surveyed []outcome, turn engine.Turn, part share,
) (outcome, error) {
	if i := slices.IndexFunc(surveyed, func(o outcome) bool { return o.Turn == turn }); i >= 0 {
		return surveyed[i], nil
	}
	o, err := c.after(ctx, game, turn, part)
	if due := shareFor(o.swing); err == nil && due.worthRepeating(part) {
		return c.after(ctx, game, turn, due)
	}
	return o, err
}

// better returns rival if that scores more than o, and otherwise o.
func better(o, rival outcome) outcome {
	if rival.lead(o) > 0 {
		return rival
	}
	return o
}
