package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"time"

	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/opening"
)

// numbers is how many a player can choose from.
const numbers = int(engine.MaxNumber)

// study is what self-play from the opening position shows.
type study struct {
	// starts has the starter's results by the opponent's number, less one.
	starts        [numbers]results
	firsts        [numbers]map[engine.Turn]int
	reasons       map[game.Reason]int
	lengths       []int
	draws, marses int
	chosen        map[engine.Number]int
	openers       map[game.Packed]bool // the games' first turns, to show how varied they were
}

const openerPlies = 12

func studyCommand(flags *flag.FlagSet) action {
	var e effort
	e.declare(flags, 6000)
	e.declareRules(flags)
	spread := flags.Float64("spread", 0, "vary each game's first turns by about so much in `log-odds`")
	return func(ctx context.Context, args []string, out, status io.Writer) error {
		if len(args) != 1 {
			return errors.New("give one player, after the flags")
		}
		if e.games < numbers {
			return fmt.Errorf("it takes at least %d games, one for each number", numbers)
		}
		s, err := e.study(ctx, playerName(args[0]), *spread, status)
		if err != nil {
			return err
		}
		s.write(out)
		return nil
	}
}

func (e effort) study(ctx context.Context, name playerName, spread float64, status io.Writer) (*study, error) {
	var lock sync.Mutex
	s := &study{reasons: map[game.Reason]int{}, chosen: map[engine.Number]int{}, openers: map[game.Packed]bool{}}
	bar := newProgress(status, e.games, time.Now)
	defer bar.end()
	play := func(ctx context.Context, i int, players []player, random *rand.Rand) error {
		held := engine.Number(1 + i%numbers)
		start, err := engine.Start(1+held%engine.MaxNumber, held) // the starter's own number plays no part
		if err != nil {
			return err
		}
		game, err := e.playOut(ctx, variedOpening(start, e.stakes, spread, random), [2]player(players))
		if err != nil {
			return err
		}
		lock.Lock()
		defer lock.Unlock()
		s.add(held, game)
		bar.show(len(s.lengths), tallied(s.reasons))
		return nil
	}
	return s, e.share(ctx, e.games, []playerName{name, name}, play)
}

func (s *study) add(held engine.Number, g *game.Line) {
	s.starts[held-1][pointsOf(g.State, g.First)]++
	if s.firsts[held-1] == nil {
		s.firsts[held-1] = map[engine.Turn]int{}
	}
	s.firsts[held-1][g.Turns[0]]++
	s.reasons[g.Reason]++
	if g.IsDraw() {
		s.draws++
	}
	if g.Mars() {
		s.marses++
	}
	s.lengths = append(s.lengths, g.Ply)
	s.openers[game.Packed(held.String())+game.Pack(g.Turns[:min(g.Ply, openerPlies)])] = true
	for _, turn := range g.Turns {
		s.chosen[turn.Number()]++
	}
}

func (s *study) write(out io.Writer) {
	var scores opening.Scores
	fmt.Fprintln(out, "The starter's score, and the first turns played most, by the opponent's number:")
	for i, r := range s.starts {
		scores[i] = r.score()
		low, high := wilson(r.score(), float64(r.games()))
		fmt.Fprintf(out, "  %d: %.1f %% (%.1f to %.1f)", i+1, 100*scores[i], 100*low, 100*high)
		counts := s.firsts[i]
		turns := slices.SortedFunc(maps.Keys(counts), func(a, b engine.Turn) int {
			return cmp.Or(counts[b]-counts[a], cmp.Compare(a.String(), b.String()))
		})
		for _, turn := range turns[:min(len(turns), 3)] {
			fmt.Fprintf(out, " | %v, %d %%", turn, 100*counts[turn]/r.games())
		}
		fmt.Fprintln(out)
	}
	writePicks(out, scores.Solve())
	slices.Sort(s.lengths)
	at := func(percent int) int { return s.lengths[(len(s.lengths)-1)*percent/100] }
	fmt.Fprintf(out, "Turns in a game: least %d, 10 %% under %d, median %d, 10 %% over %d, most %d\n",
		at(0), at(10), at(50), at(90), at(100))
	fmt.Fprintf(out, "Endings of %d games: %v\n", len(s.lengths), tallied(s.reasons))
	fmt.Fprintf(out, "Draws: %d. Won by a mars: %d\n", s.draws, s.marses)
	fmt.Fprintf(out, "Times that each number was chosen: %v\n", tallied(s.chosen))
	fmt.Fprintf(out, "Games that differ within %d turns: %d\n", openerPlies, len(s.openers))
}

func writePicks(out io.Writer, theory opening.Theory) {
	write := func(when string, r opening.Round) {
		fmt.Fprintf(out, "  %-17s challenger %.2f, accepter %.2f; the challenger scores %.1f %%\n",
			when, r.Mixes[0], r.Mixes[1], 100*r.Score)
	}
	fmt.Fprintln(out, "The best way to pick, as the share of picks for each number:")
	write("at first:", theory.First)
	for i, round := range theory.AfterTie {
		write(fmt.Sprintf("after a tie on %d:", i+1), round)
	}
}

// tallied writes counts in the order of their keys.
func tallied[K cmp.Ordered](counts map[K]int) string {
	var parts []string
	for _, key := range slices.Sorted(maps.Keys(counts)) {
		parts = append(parts, fmt.Sprintf("%v: %d", key, counts[key]))
	}
	return strings.Join(parts, ", ")
}
