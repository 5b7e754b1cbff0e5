package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"slices"

	"zarsiztavla/engine"
	"zarsiztavla/engine/bot"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/puzzle"
	"zarsiztavla/engine/search"
)

const (
	// triesOfALevel is how often each level tries a puzzle.
	triesOfALevel = 20
	// The wrong turns of the levels up to lastTempted show what is tempting.
	lastTempted game.Level = 44
	// mostExplained is how many wrong turns are explained, in search of one with a reason.
	mostExplained = 8
)

var (
	errOnlyFlags = errors.New("it takes only flags, and prints the puzzles")
	errNoTrap    = errors.New("none of its tempting turns has a proved reason")
)

func gradeCommand(flags *flag.FlagSet) action {
	var threads int
	countFlag(flags, &threads, "threads", runtime.GOMAXPROCS(0), "the `number` of puzzles graded at once")
	return func(ctx context.Context, args []string, out, _ io.Writer) error {
		if len(args) != 0 {
			return errOnlyFlags
		}
		all := puzzle.All()
		err := onAllThreads(ctx, threads, 1, func(ctx context.Context, a checker, i int) (more bool, err error) {
			if i >= len(all) {
				return false, nil
			}
			if all[i], err = a.graded(ctx, all[i]); err != nil {
				return false, fmt.Errorf("puzzle %d: %w", i+1, err)
			}
			return true, nil
		})
		if err != nil {
			return err
		}
		for _, p := range all {
			fmt.Fprintln(out, p)
		}
		return nil
	}
}

// trials is what the computer's levels make of a puzzle.
type trials struct {
	solver game.Level
	grade  puzzle.Grade
	// wrong has every turn but the answer, beginning with the one that was played most.
	wrong []engine.Turn
}

// tryLevels has the levels try a puzzle, from the weakest up. Their chance is seeded by the position.
func tryLevels(ctx context.Context, p puzzle.Puzzle) (t trials, _ error) {
	player := bot.New(search.Config{Memory: 1 << 20}, rand.New(rand.NewPCG(p.Position.Hash(), 0))).For(puzzleStakes)
	tempts, tempted := true, map[engine.Turn]int{}
	for level := game.Level(1); level != game.MaxLevel && (tempts || t.solver == 0); level = level.Next() {
		solved := 0
		for range triesOfALevel {
			chosen, err := player.ChooseWithin(ctx, []engine.Position{p.Position}, level, bot.Nodes(level))
			if err != nil {
				return t, err
			}
			if chosen.Turn == p.Answer {
				solved++
			} else if tempts {
				tempted[chosen.Turn]++
			}
		}
		if 2*solved > triesOfALevel {
			t.solver = cmp.Or(t.solver, level)
		}
		tempts = tempts && level != lastTempted
	}
	t.solver = cmp.Or(t.solver, game.MaxLevel)
	t.grade = gradeOf(p, t.solver)
	t.wrong = slices.DeleteFunc(p.Position.AppendTurns(nil), func(turn engine.Turn) bool { return turn == p.Answer })
	slices.SortStableFunc(t.wrong, func(a, b engine.Turn) int {
		return cmp.Or(
			cmp.Compare(tempted[b], tempted[a]), cmp.Compare(bot.Instinct(p.Position, b), bot.Instinct(p.Position, a)),
		)
	})
	return t, nil
}

// gradeOf is Easy if the weakest level solves a puzzle, and Hard if that takes one that looks ahead. A turn that a
// player would make by habit is never Hard, however long the computer takes to trust it.
func gradeOf(p puzzle.Puzzle, solver game.Level) puzzle.Grade {
	switch {
	case solver == 1:
		return puzzle.Easy
	case bot.Nodes(solver) == 1 || bot.ByHabit(p.Position) == p.Answer:
		return puzzle.Medium
	default:
		return puzzle.Hard
	}
}

// graded returns the puzzle with its solver, its grade and its trap. The result does not depend on earlier searches.
func (a checker) graded(ctx context.Context, p puzzle.Puzzle) (puzzle.Puzzle, error) {
	t, err := tryLevels(ctx, p)
	if err != nil {
		return p, err
	}
	trap, proved, err := a.trapIn(ctx, p.Position, t.wrong[:min(len(t.wrong), mostExplained)])
	if err == nil && !proved {
		err = errNoTrap
	}
	p.Solver, p.Grade, p.Trap = t.solver, t.grade, trap
	return p, err
}

// trapIn returns the reason of the first of some wrong turns that has one.
func (a checker) trapIn(
	ctx context.Context, p engine.Position, wrong []engine.Turn,
) (_ puzzle.Trap, proved bool, _ error) {
	judge, line := a.board.For(puzzleStakes), []engine.Position{p}
	for _, turn := range wrong {
		verdict, err := judge.Judge(ctx, line, turn, engine.Turn{})
		if err != nil {
			return puzzle.Trap{}, false, err
		}
		if e, err := judge.Explain(ctx, line, turn, verdict); err != nil || e.Reason.Given() {
			return puzzle.TrapOf(e.Reason), err == nil, err
		}
	}
	return puzzle.Trap{}, false, nil
}
