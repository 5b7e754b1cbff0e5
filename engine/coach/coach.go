// Package coach uses the search to judge turns that were played, and to list the best turns in a position. A
// judgement depends only on the game, its stakes, the limits in nodes and the size of the search's tables.
package coach

import (
	"cmp"
	"context"
	"slices"
	"time"

	"zarsiztavla/engine"
	"zarsiztavla/engine/review"
	"zarsiztavla/engine/search"
)

// Usual returns the search limits that the site uses. One judgement searches about four times their Nodes.
func Usual() search.Limits { return search.Limits{Nodes: 64_000, SolverNodes: 1_000_000} }

// Memory is the size in bytes of a Coach's search tables. The size can change a judgement, so every
// Coach uses the same.
const Memory = 6 << 20

// Coach judges positions, and is not safe for concurrent use. Its methods take a game as a list of
// positions, oldest first.
type Coach struct {
	searcher *search.Searcher
	effort   search.Limits
}

// New makes a Coach. It spends a quarter of effort on choosing the best turn for each number, and
// half of effort on scoring each turn.
func New(c search.Config, effort search.Limits) *Coach { return &Coach{search.New(c), effort} }

// With returns a Coach that shares this one's tables, and has other limits and stakes.
func (c *Coach) With(effort search.Limits) *Coach { return &Coach{c.searcher, effort} }

// For returns a Coach that shares this one's tables and limits, and judges games with the given stakes.
func (c *Coach) For(stakes engine.Stakes) *Coach {
	same := *c
	same.effort.Stakes = stakes
	return &same
}

// Best is the first of the Options.
func (c *Coach) Best(ctx context.Context, game []engine.Position) (review.Option, error) {
	options, err := c.Options(ctx, game)
	if err != nil {
		return review.Option{}, err
	}
	return options[0], nil
}

// Options lists the best turn for each of the five numbers, the best first.
func (c *Coach) Options(ctx context.Context, game []engine.Position) ([]review.Option, error) {
	all, err := c.survey(ctx, game)
	if err != nil {
		return nil, err
	}
	options := make([]review.Option, len(all))
	for i, o := range all {
		options[i] = o.Option
	}
	return options, nil
}

// survey finds and scores the best turn for each number, the best first. Every other judgement is
// built on it. It clears the search's tables first, so that earlier calls cannot change its result.
func (c *Coach) survey(ctx context.Context, game []engine.Position) (all []outcome, _ error) {
	if len(game) == 0 {
		_, err := c.search(ctx, game, 1, nil)
		return nil, err
	}
	c.searcher.Forget()
	_, taken := game[len(game)-1].Pair()
	for n := engine.Number(1); n.Valid(); n++ {
		if n == taken {
			continue
		}
		choice, err := c.search(ctx, game, 4, func(t engine.Turn) bool { return t.Number() == n })
		if err != nil {
			return nil, err
		}
		o, err := c.after(ctx, game, choice.Turn)
		if err != nil {
			return nil, err
		}
		o.chosenFor = choice.Expected
		all = append(all, o)
	}
	slices.SortStableFunc(all, func(a, b outcome) int {
		return cmp.Or(
			cmp.Compare(b.Expected, a.Expected),
			cmp.Compare(b.certainty(), a.certainty()),
			cmp.Compare(b.chosenFor, a.chosenFor),
		)
	})
	return all, nil
}

// search runs a search with the Coach's limits divided by parts.
func (c *Coach) search(
	ctx context.Context, game []engine.Position, parts int, only func(engine.Turn) bool,
) (search.Result, error) {
	limits := c.effort
	limits.Only = only
	limits.Nodes = (limits.Nodes + parts - 1) / parts
	limits.Time = (limits.Time + time.Duration(parts-1)) / time.Duration(parts)
	return c.searcher.Best(ctx, game, limits)
}
