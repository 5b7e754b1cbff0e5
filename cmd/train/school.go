package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"zarsiztavla/engine"
	"zarsiztavla/engine/coach"
	"zarsiztavla/engine/school"
	"zarsiztavla/engine/search"
)

// scoringRounds says how many nodes a turn of the school's gets. Each round takes only the turns that have so far lost
// less than its bound to the answer, so that the deepest search goes to those that might pass.
var scoringRounds = []struct {
	nodes int
	bound float64
}{
	{coach.Usual().Nodes / 4, 2},
	{coach.Usual().Nodes * 2, 0.2},
	{coach.Usual().Nodes * 20, 0.1},
}

func schoolCommand(flags *flag.FlagSet) action {
	var threads int
	countFlag(flags, &threads, "threads", runtime.GOMAXPROCS(0), "the `number` of positions scored at once")
	afresh := flags.Bool("afresh", false, "also score the positions that already have scores")
	return func(ctx context.Context, args []string, out, status io.Writer) error {
		if len(args) != 0 {
			return errors.New("it takes only flags, and prints the scores")
		}
		var questions []school.Question
		for _, l := range school.Lessons() {
			for step := 0; step <= school.Questions && l.Name != school.Pick; step++ {
				questions = append(questions, l.Question(step))
			}
		}
		outcomes := make([][]school.Outcome, len(questions))
		group, ctx := errgroup.WithContext(ctx)
		group.SetLimit(threads)
		for i, q := range questions {
			if outcomes[i] = q.Outcomes(); *afresh || len(outcomes[i]) == 0 {
				fmt.Fprintln(status, "Scoring", q.Position)
				group.Go(func() (err error) {
					outcomes[i], err = scoreTurns(ctx, q)
					return err
				})
			}
		}
		if err := group.Wait(); err != nil {
			return err
		}
		for i, q := range questions {
			fmt.Fprintln(out, q.Position)
			for _, o := range outcomes[i] {
				fmt.Fprintln(out, o)
			}
		}
		return nil
	}
}

// scoreTurns returns the outcome of each legal turn, the best first.
func scoreTurns(ctx context.Context, q school.Question) ([]school.Outcome, error) {
	searcher := search.New(search.Config{Memory: 4 * coach.Memory})
	all := []school.Outcome{{Turn: q.Answer}}
	for _, turn := range q.Position.AppendTurns(nil) {
		if turn != q.Answer {
			all = append(all, school.Outcome{Turn: turn})
		}
	}
	for _, round := range scoringRounds {
		for i, o := range all {
			if all[0].Score-o.Score >= round.bound {
				continue
			}
			next := q.Position.Play(o.Turn)
			if next.Over() {
				all[i].Score = 1
				continue
			}
			reply, err := searcher.Best(ctx, []engine.Position{q.Position, next}, search.Limits{
				Nodes: round.nodes, SolverNodes: coach.Usual().SolverNodes, Stakes: engine.Stakes{Ruleset: school.Ruleset},
			})
			if err != nil {
				return nil, err
			}
			all[i].Reply, all[i].Score = reply.Turn, 1-reply.Steady
		}
	}
	slices.SortStableFunc(all, func(a, b school.Outcome) int { return cmp.Compare(b.Score, a.Score) })
	return all, nil
}
