// Package coach uses the search to judge and explain turns that were played, and to list the best in a position. A
// judgement depends only on the game, its stakes, the limits in nodes and the size of the search's tables.
package coach

import (
	"context"

	"zarsiztavla/engine"
	"zarsiztavla/engine/review"
	"zarsiztavla/engine/search"
)

// Usual returns the search limits that the site uses. On average, a judgement searches about their Nodes.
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

// New makes a Coach. Each of its searches takes a share of effort, which is larger where the scores are in doubt.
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

// Options lists the best turn for each number that the mover may choose, the best first.
func (c *Coach) Options(ctx context.Context, game []engine.Position) ([]review.Option, error) {
	all, _, err := c.survey(ctx, game)
	if err != nil {
		return nil, err
	}
	options := make([]review.Option, len(all))
	for i, o := range all {
		options[i] = o.Option
	}
	return options, nil
}

// search runs a search with that share of the Coach's nodes. The solver's limit is the same for every share.
func (c *Coach) search(
	ctx context.Context, game []engine.Position, part share, only func(engine.Turn) bool,
) (search.Result, error) {
	limits := c.effort
	limits.Only, limits.Nodes = only, part.of(limits.Nodes)
	return c.searcher.Best(ctx, game, limits)
}
