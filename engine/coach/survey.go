package coach

import (
	"cmp"
	"context"
	"slices"

	"zarsiztavla/engine"
	"zarsiztavla/engine/search"
)

// survey finds and scores the best turn for each number, the best first. It also returns the share of the effort that
// scoring any other turn is due. Every judgement is built on it. It clears the search's tables first, and is not told
// which turn was played, so the review and the analysis board get the same result.
func (c *Coach) survey(ctx context.Context, game []engine.Position) (all []outcome, part share, _ error) {
	c.searcher.Forget()
	glances, err := c.glance(ctx, game)
	if err != nil {
		return nil, 0, err
	}
	part = scoringShare(c.effort.Stakes, game, glances)
	var best outcome
	for rank, glance := range glances {
		var o outcome
		if rank < favourites {
			o, err = c.examine(ctx, game, glance, part)
		} else {
			o, err = c.examineIfClose(ctx, game, glance, part, best)
		}
		if err != nil {
			return nil, 0, err
		}
		if rank == 0 || o.lead(best) > 0 {
			best = o
		}
		all = append(all, o)
	}
	slices.SortStableFunc(all, func(a, b outcome) int {
		return cmp.Or(
			cmp.Compare(b.Expected, a.Expected),
			cmp.Compare(b.certainty(), a.certainty()),
			cmp.Compare(b.chosenFor, a.chosenFor),
		)
	})
	return all, part, nil
}

// glance chooses a turn for each number by a short search, and returns the best first.
func (c *Coach) glance(ctx context.Context, game []engine.Position) (glances []search.Result, _ error) {
	if len(game) == 0 { // the search has the error for this
		_, err := c.search(ctx, game, leastShare, nil)
		return nil, err
	}
	for _, n := range game[len(game)-1].Choices() {
		choice, err := c.choose(ctx, game, n, leastShare)
		if err != nil {
			return nil, err
		}
		glances = append(glances, choice)
	}
	slices.SortStableFunc(glances, func(a, b search.Result) int { return cmp.Compare(b.Steady, a.Steady) })
	return glances, nil
}

// choose searches for the best turn with one number.
func (c *Coach) choose(
	ctx context.Context, game []engine.Position, n engine.Number, part share,
) (search.Result, error) {
	return c.search(ctx, game, part, func(t engine.Turn) bool { return t.Number() == n })
}

// examine scores the best turn with the number of a glance. It chooses that turn again if a longer search is due.
func (c *Coach) examine(
	ctx context.Context, game []engine.Position, choice search.Result, part share,
) (o outcome, err error) {
	if part.choosing().worthRepeating(leastShare) && !choice.Solved {
		if choice, err = c.choose(ctx, game, choice.Turn.Number(), part.choosing()); err != nil {
			return outcome{}, err
		}
	}
	if o, err = c.after(ctx, game, choice.Turn, part); err != nil {
		return outcome{}, err
	}
	o.chosenFor = choice.Expected
	return o, nil
}

// examineIfClose scores the turn of a glance briefly, and examines its number only if it comes close to the best.
func (c *Coach) examineIfClose(
	ctx context.Context, game []engine.Position, glance search.Result, part share, best outcome,
) (outcome, error) {
	o, err := c.after(ctx, game, glance.Turn, part.brief())
	if err != nil {
		return outcome{}, err
	}
	if part.worthRepeating(part.brief()) && best.lead(o) < closeGap*float64(part) {
		return c.examine(ctx, game, glance, part)
	}
	o.chosenFor = glance.Expected
	return o, nil
}
