// Package coach puts the search to teaching: it judges turns that were played, and lists the best that
// could be. A judgement depends only on the game, its stakes, the effort in nodes and the memory.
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

// Usual is the effort on the site. A judgement takes about four times its Nodes.
func Usual() search.Limits { return search.Limits{Nodes: 64_000, SolverNodes: 1_000_000} }

// Memory is for a Coach's tables. Their size can sway a judgement, so it is the same everywhere.
const Memory = 6 << 20

// Coach does one thing at a time. Each game that it is given is a list of
// positions, oldest first.
type Coach struct {
	searcher *search.Searcher
	effort   search.Limits
}

// New makes a Coach that spends a quarter of that effort on choosing the turn for each number, and
// half on scoring each turn.
func New(c search.Config, effort search.Limits) *Coach { return &Coach{search.New(c), effort} }

// Effort is what the Coach was given.
func (c *Coach) Effort() search.Limits { return c.effort }

// With is the same Coach, with another effort and its stakes.
func (c *Coach) With(effort search.Limits) *Coach { return &Coach{c.searcher, effort} }

// For is the same Coach, for games with other stakes than a Classic one's.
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
	options := make([]review.Option, len(all))
	for i, o := range all {
		options[i] = o.Option
	}
	return options, err
}

// survey is the one judgement of a position, from which all others follow. It begins with nothing
// remembered, so what was asked before makes no difference.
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

// search spends one of so many parts of the effort.
func (c *Coach) search(ctx context.Context, game []engine.Position, parts int, only func(engine.Turn) bool) (search.Result, error) {
	limits := c.effort
	limits.Only, limits.Nodes, limits.Time = only, (limits.Nodes+parts-1)/parts, (limits.Time+time.Duration(parts-1))/time.Duration(parts)
	return c.searcher.Best(ctx, game, limits)
}
