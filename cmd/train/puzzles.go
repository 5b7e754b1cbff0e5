package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"zarsiztavla/engine"
	"zarsiztavla/engine/eval"
	"zarsiztavla/engine/puzzle"
)

// The games are between players who often slip, by about slipSpread in log-odds.
const slipSpread, minedPlies = 0.25, 120

// miner looks for puzzles. Puzzle n goes in places[n-1].
type miner struct {
	effort
	each, times int
	lock        sync.Mutex
	places      []puzzle.Puzzle
	played      int
}

func puzzlesCommand(flags *flag.FlagSet) action {
	var m miner
	m.declare(flags, 100_000)
	countFlag(flags, &m.each, "each", 122,
		"the `number` of puzzles for each grade; the games stop once all places are filled")
	countFlag(flags, &m.times, "times", 20, "how many `times` the site's budget an answer must hold at")
	return func(ctx context.Context, args []string, out, status io.Writer) error {
		if len(args) != 0 {
			return errors.New("it takes only flags, and prints the puzzles")
		}
		m.places = make([]puzzle.Puzzle, m.each*len(puzzle.Grades()))
		err := m.run(ctx, status)
		for _, p := range m.places {
			if p.Grade != "" {
				fmt.Fprintln(out, p)
			}
		}
		return err
	}
}

// run first checks the existing puzzles, which keep their places if they pass. It then fills the empty places.
func (m *miner) run(ctx context.Context, status io.Writer) error {
	bar := newProgress(status, m.games, time.Now)
	defer bar.end()
	err := onAllThreads(ctx, m.threads, m.times, func(ctx context.Context, a checker, i int) (more bool, err error) {
		if n := puzzle.Number(i + 1); !n.Valid() || i >= len(m.places) {
			return false, nil
		}
		m.places[i], err = a.confirm(ctx, puzzle.Number(i+1).Puzzle().Position)
		return true, err
	})
	if err != nil {
		return err
	}
	fmt.Fprintln(status, "Kept in their places:", tallied(m.counts()))
	return onAllThreads(ctx, m.threads, m.times, func(ctx context.Context, a checker, game int) (bool, error) {
		if game >= m.games || !slices.ContainsFunc(puzzle.Grades(), m.wants) {
			return false, nil
		}
		found, err := m.fromGame(ctx, a, m.random(game))
		if err != nil {
			return false, err
		}
		m.keep(found, bar)
		return true, nil
	})
}

// onAllThreads shares the numbers from zero up among the threads. A thread stops once do reports no more.
func onAllThreads(
	ctx context.Context, threads, times int, do func(context.Context, checker, int) (more bool, _ error),
) error {
	group, ctx := errgroup.WithContext(ctx)
	for thread := range threads {
		group.Go(func() (err error) {
			a := newChecker(times)
			for i, more := thread, true; more && err == nil; i += threads {
				more, err = do(ctx, a, i)
			}
			return err
		})
	}
	return group.Wait()
}

func (m *miner) counts() map[puzzle.Grade]int {
	counts := map[puzzle.Grade]int{}
	for _, p := range m.places {
		counts[cmp.Or(p.Grade, "wanted")]++
	}
	return counts
}

func (m *miner) wants(grade puzzle.Grade) bool {
	m.lock.Lock()
	defer m.lock.Unlock()
	return m.counts()["wanted"] > 0 && m.counts()[grade] < m.each
}

func (m *miner) keep(p puzzle.Puzzle, bar *progress) {
	m.lock.Lock()
	defer m.lock.Unlock()
	known := slices.ContainsFunc(m.places, func(other puzzle.Puzzle) bool {
		return other.Position.Hash() == p.Position.Hash()
	})
	if free := slices.Index(m.places, puzzle.Puzzle{}); free >= 0 && !known {
		m.places[free] = p
	}
	m.played++
	bar.show(m.played, tallied(m.counts()))
}

// fromGame plays a game, and returns at most one puzzle from it, so that no two are alike.
func (m *miner) fromGame(ctx context.Context, a checker, random *rand.Rand) (puzzle.Puzzle, error) {
	game := []engine.Position{randomStart(random)}
	for p := game[0]; len(game) < minedPlies; game = append(game, p) {
		if p = p.Play(plausibleTurn(eval.For(puzzle.Ruleset, p), p, slipSpread, random)); p.Over() {
			break
		}
	}
	for _, ply := range random.Perm(len(game)) {
		answer, err := a.screen(ctx, game[ply])
		if err != nil {
			return puzzle.Puzzle{}, err
		}
		if answer == (engine.Turn{}) || !m.wants(gradeOf(game[ply], answer)) {
			continue
		}
		if found, err := a.confirm(ctx, game[ply]); found.Grade != "" || err != nil {
			return found, err
		}
	}
	return puzzle.Puzzle{}, nil
}
