// Package bot is the computer as an opponent: its levels, its opening picks
// and its answer to the offer of a draw.
package bot

import (
	"cmp"
	"context"
	"math/rand/v2"
	"time"

	"zarsiztavla/engine"
	"zarsiztavla/engine/eval"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/search"
)

// Bot plays at any level, one turn at a time.
type Bot struct {
	// strong searches for the top level, and weak for all the others. weak is cleared before each
	// turn, so that a low level gains nothing from what a higher one has searched.
	strong, weak *search.Searcher
	network      *eval.Network // nil for the ruleset's own
	random       *rand.Rand
	stakes       engine.Stakes
}

// New makes a Bot that takes all its random choices from random.
func New(c search.Config, random *rand.Rand) *Bot {
	return &Bot{
		strong:  search.New(c),
		weak:    search.New(search.Config{Network: c.Network, Memory: 1 << 20}),
		network: c.Network,
		random:  random,
	}
}

// For returns a copy of the Bot that plays for the given stakes. The copy shares the Bot's searchers.
func (b *Bot) For(stakes engine.Stakes) *Bot {
	same := *b
	same.stakes = stakes
	return &same
}

// Choose picks a turn in the last position of a game, given oldest first. Only
// the top level takes the time it is given; the others search a fixed number of positions.
func (b *Bot) Choose(
	ctx context.Context, game []engine.Position, level game.Level, limit time.Duration,
) (search.Result, error) {
	return b.choose(ctx, game, level, search.Limits{Time: max(limit, 1)})
}

// ChooseWithin is like Choose, but limits the number of positions searched instead of the time. The
// function Nodes gives the limit that the site uses for each level.
func (b *Bot) ChooseWithin(
	ctx context.Context, game []engine.Position, level game.Level, nodes int,
) (search.Result, error) {
	return b.choose(ctx, game, level, search.Limits{Nodes: max(nodes, 1), SolverNodes: solverShare * nodes})
}

// solverShare is how many positions the solver examines in the time that the search takes for one.
const solverShare = 8

func (b *Bot) choose(
	ctx context.Context, g []engine.Position, level game.Level, limits search.Limits,
) (search.Result, error) {
	if !level.Valid() {
		return search.Result{}, game.ErrLevel
	}
	if level == game.MaxLevel || len(g) == 0 {
		limits.Stakes, limits.Ambitious, limits.Favour = b.stakes, true, b.variety(g)
		return b.strong.Best(ctx, g, limits)
	}
	p := profiles[level]
	b.weak.Forget()
	return b.weak.Best(ctx, g, search.Limits{
		Stakes:    b.stakes,
		Ambitious: true,
		Nodes:     min(p.nodes, cmp.Or(limits.Nodes, p.nodes)),
		Favour:    p.favour(b, g),
	})
}

// For the first variedPlies turns, the top level chooses at random among the turns that score
// within variety of the best. That is about 1.5 percentage points of expected score.
const (
	variedPlies = 10
	variety     = eval.Unit / 16
)

func (b *Bot) variety(game []engine.Position) func(engine.Turn) eval.Score {
	if len(game) == 0 || len(game) > variedPlies {
		return nil
	}
	if start, _ := engine.Start(game[0].Pair()); start != game[0].Even() {
		return nil
	}
	return func(engine.Turn) eval.Score { return eval.Score(b.random.Int32N(int32(variety))) }
}
