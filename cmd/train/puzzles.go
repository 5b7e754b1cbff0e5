package main

import (
	"cmp"
	"context"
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
	"zarsiztavla/engine/review"
)

// The games are between players who often slip, by about slipSpread in log-odds.
const slipSpread, minedPlies = 0.25, 200

// miner looks for puzzles. Puzzle n goes in places[n-1].
type miner struct {
	effort
	each, times int
	// theme, if set, is that of the puzzles to add.
	theme  review.Theme
	lock   sync.Mutex
	places []puzzle.Puzzle
	played int
}

func puzzlesCommand(flags *flag.FlagSet) action {
	var m miner
	m.declare(flags, 100_000)
	countFlag(flags, &m.each, "each", (len(puzzle.All())+2)/3,
		"a third of the `number` of places; a grade that has so many puzzles gets no more")
	var more int
	countFlag(flags, &more, "more", 3, "the `number` of puzzles that --theme adds")
	flags.Func("theme", "keep the puzzles unchecked, and add some of this `theme`", func(text string) error {
		if m.theme = review.Theme(text); !slices.Contains(review.Themes(), m.theme) {
			return fmt.Errorf("it must be one of %v", review.Themes())
		}
		return nil
	})
	countFlag(flags, &m.times, "times", 20, "how many `times` the site's budget an answer must hold at")
	return func(ctx context.Context, args []string, out, status io.Writer) error {
		if len(args) != 0 {
			return errOnlyFlags
		}
		m.places = make([]puzzle.Puzzle, m.each*len(puzzle.Grades()))
		if m.theme != "" {
			m.places = append(puzzle.All(), make([]puzzle.Puzzle, more)...)
		}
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
		if n := puzzle.Number(i + 1); !n.Valid() || i >= len(m.places) || m.theme != "" {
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
	return m.counts()["wanted"] > 0 && (m.theme != "" || m.counts()[grade] < m.each)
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
		promising, err := m.promises(ctx, a, game[ply])
		if err != nil {
			return puzzle.Puzzle{}, err
		}
		if !promising {
			continue
		}
		found, err := a.confirm(ctx, game[ply])
		if err != nil || found.Grade != "" && (m.theme == "" || found.Trap.Theme() == m.theme) {
			return found, err
		}
	}
	return puzzle.Puzzle{}, nil
}

// promises reports whether quick searches take a position for a puzzle that is wanted.
func (m *miner) promises(ctx context.Context, a checker, p engine.Position) (bool, error) {
	if !mayBeOn(m.theme, p) {
		return false, nil
	}
	answer, err := a.screen(ctx, p)
	if err != nil || answer == (engine.Turn{}) {
		return false, err
	}
	likely := puzzle.Puzzle{Position: p, Answer: answer}
	t, err := tryLevels(ctx, likely)
	if err != nil || len(t.wrong) == 0 || !m.wants(t.grade) {
		return false, err
	}
	if m.theme == "" {
		return true, nil
	}
	return a.isOn(ctx, m.theme, likely, t)
}
