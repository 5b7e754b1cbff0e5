package main

import (
	"context"
	"errors"
	"math"

	"zarsiztavla/engine"
	"zarsiztavla/engine/coach"
	"zarsiztavla/engine/puzzle"
	"zarsiztavla/engine/search"
)

const (
	// An answer scores at least leastScore on the analysis board, and clearGap more than any search gives
	// any other turn. A quick search must find screenGap, before a position is looked at closely.
	leastScore, clearGap, screenGap = 0.45, 0.10, 0.17
	screenNodes                     = 4000
)

var puzzleStakes = engine.Stakes{Ruleset: puzzle.Ruleset}

// checker tells whether a position is a puzzle.
type checker struct {
	// board judges exactly as the site does.
	board    *coach.Coach
	searcher *search.Searcher
	times    int
}

func newChecker(times int) checker {
	return checker{coach.New(search.Config{Memory: coach.Memory}, coach.Usual()), search.New(search.Config{}), times}
}

func (a checker) search(
	ctx context.Context, p engine.Position, stakes engine.Stakes, nodes int, except engine.Turn,
) (search.Result, error) {
	return a.searcher.Best(ctx, []engine.Position{p}, search.Limits{
		Nodes: nodes, SolverNodes: 16 * nodes, Stakes: stakes, Only: func(t engine.Turn) bool { return t != except },
	})
}

// screen returns the turn that a quick search finds clearly best, or zero if there is none.
func (a checker) screen(ctx context.Context, p engine.Position) (engine.Turn, error) {
	best, err := a.search(ctx, p, puzzleStakes, screenNodes, engine.Turn{})
	if err != nil || best.Expected < leastScore {
		return engine.Turn{}, err
	}
	second, err := a.search(ctx, p, puzzleStakes, screenNodes, best.Turn)
	if err != nil || best.Expected-second.Expected < screenGap {
		return engine.Turn{}, err
	}
	return best.Turn, nil
}

// confirm takes the analysis board's best turn as the answer, and checks it with ever deeper searches. It returns the
// graded puzzle, or the zero one if a check fails. The result does not depend on earlier searches.
func (a checker) confirm(ctx context.Context, p engine.Position) (puzzle.Puzzle, error) {
	a.searcher.Forget()
	game, usual := []engine.Position{p}, coach.Usual()
	options, err := a.board.For(puzzleStakes).Options(ctx, game)
	if err != nil || options[0].Expected < leastScore {
		return puzzle.Puzzle{}, err
	}
	answer := options[0].Turn
	found := puzzle.Puzzle{Position: p, Best: options[0].Expected, Second: options[1].Expected, Answer: answer}
	rival := func(nodes int) (bool, error) {
		second, err := a.search(ctx, p, puzzleStakes, nodes, answer)
		found.Second = max(found.Second, second.Expected)
		return true, err
	}
	for _, holds := range []func() (bool, error){
		func() (bool, error) { return rival(usual.Nodes) },
		func() (bool, error) {
			classic, err := a.board.Best(ctx, game)
			return classic.Turn == answer, err
		},
		func() (bool, error) { return rival(a.times * usual.Nodes / 2) },
		func() (bool, error) {
			classic, err := a.search(ctx, p, engine.Stakes{}, a.times*usual.Nodes, engine.Turn{})
			return classic.Turn == answer, err
		},
		func() (bool, error) {
			deep, err := a.board.With(search.Limits{
				Nodes: a.times * usual.Nodes, SolverNodes: a.times * usual.SolverNodes, Stakes: puzzleStakes,
			}).Options(ctx, game)
			if err != nil {
				return false, err
			}
			found.Second = max(found.Second, deep[1].Expected)
			return deep[0].Turn == answer && deep[0].Expected-deep[1].Expected >= clearGap, nil
		},
	} {
		if held, err := holds(); !held || err != nil || found.Best-found.Second < clearGap {
			return puzzle.Puzzle{}, err
		}
	}
	found.Best, found.Second = math.Round(100*found.Best)/100, math.Round(100*found.Second)/100 // as the pages round
	if found, err = a.graded(ctx, found); errors.Is(err, errNoTrap) {
		return puzzle.Puzzle{}, nil
	}
	return found, err
}
