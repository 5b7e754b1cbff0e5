// Package search finds the best turn: iterative alpha-beta over the network's
// scores, and an exact solver once both sides are home.
package search

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"zarsiztavla/engine"
	"zarsiztavla/engine/eval"
)

// Config is what a Searcher is made of. The zero value is one thread on the
// ruleset's own network, within 64 MB in all.
type Config struct {
	Network *eval.Network
	Threads int
	// Memory is the most bytes that the tables may take.
	Memory int
	// Now is the clock.
	Now func() time.Time
}

const defaultMemory = 48 << 20

// Limits says when a search ends, and what it looks for. It ends at the first limit that it
// reaches. A zero limit does not apply.
type Limits struct {
	// Time limits the whole search. If it is set, the solver is tried first.
	Time time.Duration
	// Nodes limits the positions searched by the first thread.
	Nodes int
	// SolverNodes limits the positions that the solver examines. If it is set, the solver is tried first.
	SolverNodes int
	// Depth limits the plies searched. If it is set, every turn is searched that deep, with no selective pruning.
	Depth int
	// Favour, if set, is called once for each turn at the root. What it returns is added to the turn's score when the
	// best is chosen, but is left out of the Result. It is ignored for a turn that ends the game, and for a solved win.
	Favour func(engine.Turn) eval.Score
	// Only, if set, picks out the turns to choose among.
	Only func(engine.Turn) bool
	// Ban takes turns out of the first plies. The solver knows nothing of it, and is not tried.
	Ban Ban
	// Stakes is what the game is played for. The ruleset's limits count turns from the first position given to Best.
	Stakes engine.Stakes
	// Ambitious makes the search also value the network's chances of a mars, if the Stakes make a mars worth more. The
	// Result's Expected then includes them. Call Forget between searches that differ in this.
	Ambitious bool
}

// choices appends the turns of p that the search may choose.
func (l Limits) choices(dst []engine.Turn, p engine.Position) []engine.Turn {
	turns := l.Ban.allowed(0, p, p.AppendTurns(dst))
	return slices.DeleteFunc(turns, func(t engine.Turn) bool { return l.Only != nil && !l.Only(t) })
}

// Result is the turn that a search chose.
type Result struct {
	Turn engine.Turn
	// Expected is the mover's expected score, from 0 to 1. Where the Stakes have a mars worth
	// more, one that has been seen to the end is 1.5, or -0.5 for its loser.
	Expected float64
	// Solved is set if Expected is the exact result of perfect play.
	Solved bool
	// Steady is like Expected, but is the mean of the last two iterations, which tend to err in opposite directions.
	Steady float64
	// Swing is how far apart the expected scores of the last four iterations lie. The larger it is, the further a
	// deeper search is likely to move the score. It is zero if the search has seen the game to its end.
	Swing float64
	// depth is that of the last whole iteration. nodes counts the positions
	// scored or entered, on all threads.
	depth, nodes int
}

// Searcher remembers what it has found from one search to the next. It runs
// one search at a time.
type Searcher struct {
	network *eval.Network
	now     func() time.Time
	table   table
	solver  solver
	workers []*worker
	helpers sync.WaitGroup
	done    atomic.Bool
	turns   [engine.MaxTurns]engine.Turn
}

// New allocates all that searching needs.
func New(c Config) *Searcher {
	s := &Searcher{network: c.Network, now: c.Now}
	if s.now == nil {
		s.now = time.Now
	}
	share, threads := cmp.Or(c.Memory, defaultMemory)/3, max(c.Threads, 1)
	s.table, s.solver = newTable(share), newSolver(share)
	for range threads {
		s.workers = append(s.workers, newWorker(&s.table, share/threads))
	}
	return s
}

// Forget clears all that the Searcher remembers. On one thread and with no Time, the searches that
// follow then always give the same results.
func (s *Searcher) Forget() {
	clear(s.table.buckets)
	s.table.age = 0
	s.solver.forget()
	for _, w := range s.workers {
		w.forget()
	}
}

var errNoPosition = errors.New("there is no position to search")

var errNoChoice = errors.New("there is no turn to choose")

// Best chooses a turn in the last position of a game, given oldest first.
// However tight the limits, every turn is scored once. If ctx ends first, its
// error is returned.
func (s *Searcher) Best(ctx context.Context, game []engine.Position, limits Limits) (Result, error) {
	if len(game) == 0 {
		return Result{}, errNoPosition
	}
	if game[len(game)-1].Over() {
		return Result{}, engine.ErrGameOver
	}
	game = game[max(0, len(game)-engine.MaxPlies):]
	turns := limits.choices(s.turns[:0], game[len(game)-1])
	if len(turns) == 0 {
		return Result{}, errNoChoice
	}
	whole := budget{ctx: ctx, now: s.now, done: &s.done, nodes: limits.Nodes}
	s.done.Store(false)
	verdict, solving := unsolved, whole
	solving.nodes = limits.SolverNodes
	if limits.Time > 0 {
		start := s.now()
		whole.deadline, solving.deadline = start.Add(limits.Time), start.Add(limits.Time/4*3)
	}
	if (limits.Time > 0 || limits.SolverNodes > 0) && limits.Ban.Plies == 0 {
		var turn engine.Turn
		if turn, verdict = s.solver.solve(solving, limits.Stakes, engine.Latest(game), turns); verdict == won {
			return Result{Turn: turn, Expected: 1, Steady: 1, Solved: true}, nil
		}
	}
	if verdict == lost { // all that is left is to hope for a slip
		whole.nodes = min(cmp.Or(whole.nodes, lostNodes), lostNodes)
	}
	result := s.deepen(whole, game, limits)
	if verdict == lost {
		result.Expected, result.Steady, result.Swing, result.Solved = 0, 0, 0, true
	}
	return result, ctx.Err()
}

const lostNodes = 100_000

// deepen has every thread search the same position. The threads share only the table, and the first
// thread's choice is returned.
func (s *Searcher) deepen(b budget, game []engine.Position, limits Limits) Result {
	s.table.age++
	network := s.network
	if network == nil {
		network = eval.For(limits.Stakes.Ruleset, game[0])
	}
	for _, w := range s.workers {
		w.begin(network, b, game, limits)
	}
	first := s.workers[0]
	first.askFavours()
	first.findCeilings()
	for i, w := range s.workers[1:] {
		w.budget.nodes, w.favours, w.ceilings = 0, first.favours, first.ceilings
		s.helpers.Go(func() { w.iterate(1 + (i+1)%2) })
	}
	result := first.iterate(1)
	s.done.Store(true)
	s.helpers.Wait()
	for _, w := range s.workers {
		result.nodes += w.nodes
	}
	return result
}
