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

// mine fills the places of puzzles, by their numbers less one.
type mine struct {
	effort
	each, times int
	lock        sync.Mutex
	places      []puzzle.Puzzle
	played      int
}

func puzzlesCommand(flags *flag.FlagSet) action {
	var m mine
	m.declare(flags, 100_000)
	countFlag(flags, &m.each, "each", 122, "the `number` of puzzles for each grade; the games stop once all places are filled")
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

// run first tries the puzzles that there are, each for its own place, and then mines for the places that are left.
func (m *mine) run(ctx context.Context, status io.Writer) error {
	bar := newProgress(status, m.games, time.Now)
	defer bar.end()
	err := m.together(ctx, func(ctx context.Context, a assayer, i int) (more bool, err error) {
		if n := puzzle.Number(i + 1); !n.Valid() || i >= len(m.places) {
			return false, nil
		}
		m.places[i], err = a.confirm(ctx, puzzle.Number(i+1).Puzzle().Position)
		return true, err
	})
	fmt.Fprintln(status, "Kept in their places:", tallied(m.counts()))
	return cmp.Or(err, m.together(ctx, func(ctx context.Context, a assayer, game int) (bool, error) {
		if game >= m.games || !slices.ContainsFunc(puzzle.Grades(), m.wants) {
			return false, nil
		}
		found, err := m.dig(ctx, a, m.random(game))
		m.keep(found, bar)
		return true, err
	}))
}

// together counts up from zero on all threads, each for as long as do has more.
func (m *mine) together(ctx context.Context, do func(context.Context, assayer, int) (more bool, _ error)) error {
	group, ctx := errgroup.WithContext(ctx)
	for thread := range m.threads {
		group.Go(func() (err error) {
			a := newAssayer(m.times)
			for i, more := thread, true; more && err == nil; i += m.threads {
				more, err = do(ctx, a, i)
			}
			return err
		})
	}
	return group.Wait()
}

func (m *mine) counts() map[puzzle.Grade]int {
	counts := map[puzzle.Grade]int{}
	for _, p := range m.places {
		counts[cmp.Or(p.Grade, "wanted")]++
	}
	return counts
}

func (m *mine) wants(grade puzzle.Grade) bool {
	m.lock.Lock()
	defer m.lock.Unlock()
	return m.counts()["wanted"] > 0 && m.counts()[grade] < m.each
}

func (m *mine) keep(p puzzle.Puzzle, bar *progress) {
	m.lock.Lock()
	defer m.lock.Unlock()
	known := slices.ContainsFunc(m.places, func(other puzzle.Puzzle) bool { return other.Position.Hash() == p.Position.Hash() })
	if free := slices.Index(m.places, puzzle.Puzzle{}); free >= 0 && !known {
		m.places[free] = p
	}
	m.played++
	bar.show(m.played, tallied(m.counts()))
}

// dig plays a game, and returns at most one puzzle from it, so that no two are alike.
func (m *mine) dig(ctx context.Context, a assayer, random *rand.Rand) (puzzle.Puzzle, error) {
	game := []engine.Position{randomStart(random)}
	for p := game[0]; len(game) < minedPlies; game = append(game, p) {
		if p = p.Play(plausibleTurn(eval.For(puzzle.Ruleset), p, slipSpread, random)); p.Over() {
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
