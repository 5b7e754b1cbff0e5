package work

import (
	"context"
	"fmt"
	"math/rand/v2"
	"runtime/debug"

	"zarsiztavla/engine"
	"zarsiztavla/engine/bot"
	"zarsiztavla/engine/coach"
	"zarsiztavla/engine/review"
	"zarsiztavla/engine/search"
)

// botMemory is the size in bytes of the top level's search tables.
const botMemory = 24 << 20

// Engine answers one request at a time, on one thread.
type Engine struct {
	coach *coach.Coach
	// bot is made when it is first needed.
	bot    *bot.Bot
	random rand.PCG
}

// NewEngine makes an Engine that judges with c. If c is nil, it makes a coach of the usual size.
func NewEngine(c *coach.Coach) *Engine {
	if c == nil {
		c = coach.New(search.Config{Memory: coach.Memory}, coach.Usual())
	}
	return &Engine{coach: c}
}

// Do answers a request, unless ctx ends first. It returns a panic as an error, so that one request
// cannot stop the others.
func (e *Engine) Do(ctx context.Context, r Request) (a Answer, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("panic: %v\n%s", fault, debug.Stack())
		}
	}()
	if err := r.check(); err != nil {
		return a, err
	}
	judge := e.coach.With(search.Limits{Nodes: r.Budget.Nodes, SolverNodes: r.Budget.SolverNodes, Stakes: r.Stakes})
	switch a.Engine = Version(); r.Task {
	case Move:
		a.Options, err = e.move(ctx, r)
	case Survey:
		a.Options, err = judge.Options(ctx, r.Game)
	case Judge:
		a.Verdict, err = judge.Judge(ctx, r.Game, r.Played, engine.Turn{})
	case Explain:
		a.Verdict, a.Explanation, err = explain(ctx, judge, r)
	default:
		err = errRequest
	}
	return a, err
}

func explain(ctx context.Context, judge *coach.Coach, r Request) (v review.Verdict, e review.Explanation, err error) {
	if r.Played == (engine.Turn{}) {
		var best review.Option
		best, err = judge.Best(ctx, r.Game)
		v = review.Verdict{Best: best.Turn, After: best.Expected, Solved: best.Solved}
	} else {
		v, err = judge.Judge(ctx, r.Game, r.Played, engine.Turn{})
	}
	if err != nil {
		return v, e, err
	}
	e, err = judge.Explain(ctx, r.Game, r.Played, v)
	return v, e, err
}

func (e *Engine) move(ctx context.Context, r Request) ([]review.Option, error) {
	if e.bot == nil {
		e.bot = bot.New(search.Config{Memory: botMemory}, rand.New(&e.random))
	}
	e.random.Seed(r.Seed, 0)
	chosen, err := e.bot.For(r.Stakes).ChooseWithin(ctx, r.Game, r.Level, r.Budget.Nodes)
	if err != nil {
		return nil, err
	}
	return []review.Option{{Turn: chosen.Turn, Expected: chosen.Expected, Solved: chosen.Solved}}, nil
}
