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

// For is the same Coach, for games with other stakes than a Classic one's.
func (c *Coach) For(stakes engine.Stakes) *Coach {
	same := *c
	same.effort.Stakes = stakes
	return &same
}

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
	// marsOpen is set if the search has neither seen a mars nor ruled one out.
	marsOpen bool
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
		return outcome{Option: review.Option{Turn: turn, Expected: score, Solved: end.Result != engine.Draw}}, nil
	}
	reply, err := c.Best(ctx, game)
	o := outcome{Option: review.Option{Turn: turn, Expected: thousandths(1 - reply.Expected), Solved: reply.Solved}, reply: reply}
	loser := next.Play(reply.Turn)
	if o.Expected > 0.5 {
		loser = loser.Flipped()
	}
	o.marsOpen = !o.Solved && o.Expected == review.Plain(o.Expected) && loser.Checkers(engine.Off) == 0
	return o, err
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
		if bestPlay.lead(best) > 0 {
			best = bestPlay
		}
	}
	v = verdict(played, bestPlay, best)
	v.Solved = v.Solved && (best.Expected >= 1 || rival.Solved) // that two turns lose does not show that all do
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
	if other.lead(played) > 0 {
		return other, err
	}
	return played, err
}

func verdict(played, bestPlay, best outcome) review.Verdict {
	v := review.Verdict{Best: best.Turn, Loss: best.lead(played), Solved: played.Solved && best.Solved}
	v.After, _ = played.against(best)
	if v.Mark() != review.Sound {
		v.BestPlay, v.NumberLoss = bestPlay.Turn, min(best.lead(bestPlay), v.Loss)
	}
	return v
}
