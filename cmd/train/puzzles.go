package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"zarsiztavla/engine"
	"zarsiztavla/engine/bot"
	"zarsiztavla/engine/eval"
	"zarsiztavla/engine/puzzle"
	"zarsiztavla/engine/search"
)

const (
	// clearGap is how much more than any other turn a puzzle's answer must score,
	// and leastScore what it must score at the least.
	clearGap   = 0.15
	leastScore = 0.45
	// The games are between players who often slip, by about slipSpread in log-odds.
	slipSpread  = 0.25
	minedPlies  = 120
	screenNodes = 5000
	solverNodes = 20_000_000
)

// mine gathers as many puzzles of each grade.
type mine struct {
	effort
	each, nodes int
	lock        sync.Mutex
	found       map[puzzle.Grade][]puzzle.Puzzle
	played      int
}

func puzzlesCommand(flags *flag.FlagSet) action {
	m := mine{found: map[puzzle.Grade][]puzzle.Puzzle{}}
	m.declare(flags, 100_000)
	countFlag(flags, &m.each, "each", 122, "the `number` of puzzles of each grade; the games stop once they are found")
	countFlag(flags, &m.nodes, "nodes", 2_000_000, "the `number` of positions in each search that confirms a puzzle")
	return func(ctx context.Context, args []string, out, status io.Writer) error {
		if len(args) != 0 {
			return errors.New("it takes only flags, and prints the puzzles")
		}
		err := m.run(ctx, status)
		for i := range m.each {
			for _, grade := range puzzle.Grades() {
				if i < len(m.found[grade]) {
					fmt.Fprintln(out, m.found[grade][i])
				}
			}
		}
		return err
	}
}

func (m *mine) run(ctx context.Context, status io.Writer) error {
	bar := newProgress(status, m.games, time.Now)
	defer bar.end()
	group, ctx := errgroup.WithContext(ctx)
	for thread := range m.threads {
		group.Go(func() error {
			searcher := search.New(search.Config{})
			for game := thread; game < m.games && m.wants(puzzle.Grades()...); game += m.threads {
				p, err := m.dig(ctx, searcher, m.random(game))
				if err != nil {
					return err
				}
				m.keep(p, bar)
			}
			return nil
		})
	}
	return group.Wait()
}

func (m *mine) wants(grades ...puzzle.Grade) (wanted bool) {
	m.lock.Lock()
	defer m.lock.Unlock()
	for _, grade := range grades {
		wanted = wanted || len(m.found[grade]) < m.each
	}
	return wanted
}

func (m *mine) keep(p puzzle.Puzzle, bar *progress) {
	m.lock.Lock()
	defer m.lock.Unlock()
	counts := map[puzzle.Grade]int{}
	if p.Grade != "" {
		m.found[p.Grade] = append(m.found[p.Grade], p)
	}
	for grade, found := range m.found {
		counts[grade] = len(found)
	}
	m.played++
	bar.show(m.played, tallied(counts))
}

// dig plays a game, and returns at most one puzzle from it, so that no two are alike.
func (m *mine) dig(ctx context.Context, searcher *search.Searcher, random *rand.Rand) (puzzle.Puzzle, error) {
	game := []engine.Position{randomStart(random)}
	for p := game[0]; len(game) < minedPlies; game = append(game, p) {
		if p = p.Play(plausibleTurn(eval.Default(), p, slipSpread, random)); p.Over() {
			break
		}
	}
	for _, ply := range random.Perm(len(game)) {
		if found, err := m.assay(ctx, searcher, game[ply]); found.Grade != "" || err != nil {
			return found, err
		}
	}
	return puzzle.Puzzle{}, nil
}

// assay asks ever deeper searches whether a position is a puzzle of a grade that is
// still wanted. All must give the same answer. If not, the Puzzle is zero.
func (m *mine) assay(ctx context.Context, searcher *search.Searcher, p engine.Position) (found puzzle.Puzzle, err error) {
	for _, nodes := range []int{screenNodes, max(screenNodes, m.nodes/20), m.nodes} {
		limits := search.Limits{Nodes: nodes, SolverNodes: solverNodes}
		best, err := searcher.Best(ctx, []engine.Position{p}, limits)
		grade := gradeOf(p, best.Turn)
		if err != nil || best.Expected < leastScore || !m.wants(grade) || found.Grade != "" && best.Turn != found.Answer {
			return puzzle.Puzzle{}, err
		}
		limits.Only = func(t engine.Turn) bool { return t != best.Turn }
		second, err := searcher.Best(ctx, []engine.Position{p}, limits)
		if err != nil || best.Expected-second.Expected < clearGap {
			return puzzle.Puzzle{}, err
		}
		found = puzzle.Puzzle{Grade: grade, Position: p, Best: best.Expected, Second: second.Expected, Answer: best.Turn}
	}
	return found, nil
}

// gradeOf is Easy if no turn appeals more at a glance, Medium if the network finds
// the answer with no search, and else Hard.
func gradeOf(p engine.Position, answer engine.Turn) puzzle.Grade {
	var board eval.Board
	board.Set(eval.Default(), p)
	grade := puzzle.Easy
	for _, turn := range p.AppendTurns(nil) {
		if board.After(turn) > board.After(answer) {
			return puzzle.Hard
		}
		if bot.Instinct(p, turn) > bot.Instinct(p, answer) {
			grade = puzzle.Medium
		}
	}
	return grade
}
