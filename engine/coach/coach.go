// Package coach puts the search to teaching: it judges turns that were played,
// and lists the best that could be.
package coach

import (
	"cmp"
	"context"
	"iter"
	"math"
	"slices"

	"zarsiztavla/engine"
	"zarsiztavla/engine/review"
	"zarsiztavla/engine/search"
)

// Usual is the effort of each search on the site. A turn takes from one to four.
func Usual() search.Limits { return search.Limits{Nodes: 80_000, SolverNodes: 4_000_000} }

// Coach does one thing at a time. Each game that it is given is a list of
// positions, oldest first.
type Coach struct {
	searcher *search.Searcher
	effort   search.Limits
}

// New makes a Coach that spends that effort on each search.
func New(c search.Config, effort search.Limits) *Coach { return &Coach{search.New(c), effort} }

// Best is the best turn in a game's last position.
func (c *Coach) Best(ctx context.Context, game []engine.Position) (review.Option, error) {
	return c.among(ctx, game, nil)
}

func (c *Coach) among(ctx context.Context, game []engine.Position, only func(engine.Turn) bool) (review.Option, error) {
	limits := c.effort
	limits.Only = only
	best, err := c.searcher.Best(ctx, game, limits)
	return review.Option{Turn: best.Turn, Expected: best.Expected, Solved: best.Solved}, err
}

func with(n engine.Number) func(engine.Turn) bool {
	return func(t engine.Turn) bool { return t.Number() == n }
}

// Options lists the best turn for each of the five numbers, the best first.
func (c *Coach) Options(ctx context.Context, game []engine.Position) ([]review.Option, error) {
	var options []review.Option
	_, taken := game[len(game)-1].Pair()
	for n := engine.Number(1); n.Valid(); n++ {
		if n == taken {
			continue
		}
		best, err := c.among(ctx, game, with(n))
		if err != nil {
			return nil, err
		}
		options = append(options, best)
	}
	slices.SortStableFunc(options, func(a, b review.Option) int { return cmp.Compare(b.Expected, a.Expected) })
	return options, nil
}

// outcome is what follows a turn: its score, and the best reply if the game goes on.
type outcome struct {
	review.Option
	reply review.Option
}

// after scores a turn by a search of the position that it leaves. Turns are
// compared only by this, so each has had the same effort.
func (c *Coach) after(ctx context.Context, game []engine.Position, turn engine.Turn) (outcome, error) {
	game = append(slices.Clip(game), game[len(game)-1].Play(turn))
	switch {
	case game[len(game)-1].Over():
		return outcome{Option: review.Option{Turn: turn, Expected: 1, Solved: true}}, nil
	case engine.Drawn(game):
		return outcome{Option: review.Option{Turn: turn, Expected: 0.5}}, nil
	}
	reply, err := c.Best(ctx, game)
	return outcome{review.Option{Turn: turn, Expected: thousandths(1 - reply.Expected), Solved: reply.Solved}, reply}, err
}

func thousandths(score float64) float64 { return math.Round(1000*score) / 1000 }

// Review judges turns that go on from a game's last position, one at a time.
func (c *Coach) Review(ctx context.Context, game []engine.Position, turns []engine.Turn) iter.Seq2[review.Verdict, error] {
	return func(yield func(review.Verdict, error) bool) {
		game, last := slices.Clip(game), outcome{}
		for _, turn := range turns {
			var v review.Verdict
			var err error
			if v, last, err = c.judge(ctx, game, turn, last.reply); !yield(v, err) || err != nil {
				return
			}
			game = append(game, game[len(game)-1].Play(turn))
		}
	}
}

// Judge compares a turn with a rival, which is the search's own choice if it is zero.
func (c *Coach) Judge(ctx context.Context, game []engine.Position, turn, rival engine.Turn) (review.Verdict, error) {
	v, _, err := c.judge(ctx, game, turn, review.Option{Turn: rival})
	return v, err
}

func (c *Coach) judge(ctx context.Context, game []engine.Position, turn engine.Turn, rival review.Option) (v review.Verdict, played outcome, err error) {
	if rival == (review.Option{}) {
		if rival, err = c.Best(ctx, game); err != nil {
			return v, played, err
		}
	}
	played, err = c.after(ctx, game, turn)
	best := played
	if err == nil && rival.Turn != turn {
		best, err = c.better(ctx, game, played, rival.Turn)
	}
	bestPlay := best
	if v = verdict(played, best, best); err == nil && v.Mark() != review.Sound && best.Turn.Number() != turn.Number() {
		bestPlay, err = c.bestPlay(ctx, game, played)
		if bestPlay.Expected > best.Expected {
			best = bestPlay
		}
	}
	v = verdict(played, bestPlay, best)
	v.Solved = v.Solved && (best.Expected == 1 || rival.Solved) // that two turns lose does not show that all do
	return v, played, err
}

// bestPlay is the best that could be done with the number that was played.
func (c *Coach) bestPlay(ctx context.Context, game []engine.Position, played outcome) (outcome, error) {
	choice, err := c.among(ctx, game, with(played.Turn.Number()))
	if err != nil || choice.Turn == played.Turn {
		return played, err
	}
	return c.better(ctx, game, played, choice.Turn)
}

// better is the rival's outcome if it scores more, and else the one that was played.
func (c *Coach) better(ctx context.Context, game []engine.Position, played outcome, rival engine.Turn) (outcome, error) {
	other, err := c.after(ctx, game, rival)
	if other.Expected > played.Expected {
		return other, err
	}
	return played, err
}

func verdict(played, bestPlay, best outcome) review.Verdict {
	v := review.Verdict{Best: best.Turn, After: played.Expected, Loss: thousandths(best.Expected - played.Expected), Solved: played.Solved && best.Solved}
	if v.Mark() != review.Sound {
		v.BestPlay, v.NumberLoss = bestPlay.Turn, thousandths(best.Expected-bestPlay.Expected)
	}
	return v
}
