package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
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

var errNoTrap = errors.New("none of its tempting turns has a proved reason")

func gradeCommand(flags *flag.FlagSet) action {
	var threads int
	countFlag(flags, &threads, "threads", runtime.GOMAXPROCS(0), "the `number` of puzzles graded at once")
	return func(ctx context.Context, args []string, out, _ io.Writer) error {
		if len(args) != 0 {
			return errors.New("it takes only flags, and prints the puzzles")
		}
		var all []puzzle.Puzzle
		for n := puzzle.Number(1); n.Valid(); n++ {
			all = append(all, n.Puzzle())
		}
		err := onAllThreads(ctx, threads, 1, func(ctx context.Context, a checker, i int) (more bool, err error) {
			if i >= len(all) {
				return false, nil
			}
			all[i], err = a.graded(ctx, all[i])
			fmt.Fprintln(os.Stderr, "DONE", i+1, all[i], "#", err)
			return true, nil
		})
		for _, p := range all {
			fmt.Fprintln(out, p)
		}
		return err
	}
}

// trials is what the computer's levels make of a position.
type trials struct {
	solver game.Level
	// tempted counts how often each turn was played.
	tempted map[engine.Turn]int
}

// tryLevels has the levels try a position, from the weakest up. Their chance is seeded by the position.
func tryLevels(ctx context.Context, p engine.Position, answer engine.Turn) (trials, error) {
	t := trials{tempted: map[engine.Turn]int{}}
	player := bot.New(search.Config{Memory: 1 << 20}, rand.New(rand.NewPCG(p.Hash(), 0))).For(puzzleStakes)
	tempts, dbg := true, ""
	for level := game.Level(1); level != game.MaxLevel && (tempts || t.solver == 0); level = level.Next() {
		solved := 0
		for range triesOfALevel {
			chosen, err := player.ChooseWithin(ctx, []engine.Position{p}, level, bot.Nodes(level))
			if err != nil {
				return t, err
			}
			if chosen.Turn == answer {
				solved++
			} else if tempts {
				t.tempted[chosen.Turn]++
			}
		}
		if 2*solved > triesOfALevel {
			t.solver = cmp.Or(t.solver, level)
		}
		dbg += fmt.Sprint(" ", solved)
		tempts = tempts && level != lastTempted
	}
	fmt.Fprintln(os.Stderr, "LEVELS", p, bot.ByHabit(p) == answer, dbg)
	t.solver = cmp.Or(t.solver, game.MaxLevel)
	return t, nil
}

// graded returns the puzzle with its solver, its grade and its trap. The result does not depend on earlier searches.
func (a checker) graded(ctx context.Context, p puzzle.Puzzle) (puzzle.Puzzle, error) {
	t, err := tryLevels(ctx, p.Position, p.Answer)
	if err != nil {
		return p, err
	}
	p.Solver = t.solver
	wrong := slices.DeleteFunc(p.Position.AppendTurns(nil), func(turn engine.Turn) bool { return turn == p.Answer })
	slices.SortStableFunc(wrong, func(a, b engine.Turn) int {
		return cmp.Or(
			cmp.Compare(t.tempted[b], t.tempted[a]), cmp.Compare(bot.Instinct(p.Position, b), bot.Instinct(p.Position, a)),
		)
	})
	judge, line := a.board.For(puzzleStakes), []engine.Position{p.Position}
	for k, turn := range wrong[:min(len(wrong), mostExplained)] {
		verdict, err := judge.Judge(ctx, line, turn, engine.Turn{})
		if err != nil {
			return p, err
		}
		e, err := judge.Explain(ctx, line, turn, verdict)
		fmt.Fprintln(os.Stderr, "WRONG", p.Position, k, turn, t.tempted[turn], e.Reason)
		if err != nil || e.Reason.Given() {
			p.Trap = puzzle.TrapOf(e.Reason)
			return p, err
		}
	}
	return p, errNoTrap
}
