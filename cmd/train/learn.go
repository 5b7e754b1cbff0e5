package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"zarsiztavla/engine/eval"
	"zarsiztavla/engine/search"
)

const batchSize = 2048

// training alternates between playing a round of games and learning from the
// latest positions.
type training struct {
	effort
	round, nodes, window, reuse int
	from                        string
	rate, lastRate, atOdds      float64
}

func learnCommand(flags *flag.FlagSet) action {
	var t training
	t.declare(flags, 1_000_000)
	t.declareRules(flags)
	countFlag(flags, &t.round, "round", 4000, "the `number` of games between checkpoints")
	countFlag(flags, &t.nodes, "nodes", 1, "the `number` of positions searched for each turn; 1 is no search")
	countFlag(flags, &t.window, "window", 4_000_000, "the `number` of recent positions to learn from")
	countFlag(flags, &t.reuse, "reuse", 2, "the `number` of times that a position is learned from, on average")
	flags.StringVar(&t.from, "from", "", "the network or checkpoint `file` to go on from; without it, random weights")
	flags.Float64Var(&t.rate, "rate", 1e-3, "the learning rate at first")
	flags.Float64Var(&t.lastRate, "last-rate", 1e-4, "the learning rate at the end")
	flags.Float64Var(&t.atOdds, "at-odds", 0, "the `share` of the games that are played at odds, from 0 to 1")
	return func(ctx context.Context, args []string, _, status io.Writer) error {
		if len(args) != 1 {
			return errors.New("give one file to save the network to, after the flags")
		}
		if !(0 < min(t.rate, t.lastRate) && max(t.rate, t.lastRate) < 1) {
			return errors.New("a learning rate is between 0 and 1")
		}
		if !(0 <= t.atOdds && t.atOdds <= 1) {
			return errors.New("the share of games at odds is from 0 to 1")
		}
		return t.run(ctx, args[0], status)
	}
}

func (t training) run(ctx context.Context, path string, status io.Writer) (err error) {
	var network *eval.Network
	if t.from != "" {
		if network, err = readNetwork(t.from); err != nil {
			return err
		}
	} else if _, err := os.Stat(path); err == nil {
		return fmt.Errorf("%s is there already; to go on from it, add --from %[1]s", path)
	}
	random := t.random(-1)
	learner := eval.NewLearner(network, t.threads, random)
	network = learner.Network()
	recent, bar := window{size: t.window}, newProgress(status, t.games, time.Now)
	defer bar.end()
	for played := 0; played < t.games; {
		games := min(t.round, t.games-played)
		samples, err := t.playRound(ctx, network, played, games)
		if err != nil {
			return err
		}
		recent.add(samples)
		played += games
		rate := t.rate + (t.lastRate-t.rate)*float64(played)/float64(t.games)
		steps, squared := 1+t.reuse*len(samples)/batchSize, 0.0
		for range steps {
			squared += learner.Learn(recent.batch(random), rate)
		}
		network = learner.Network()
		if err := writeNetwork(path, network); err != nil {
			return err
		}
		bar.show(played, fmt.Sprintf("%d positions, error %.4f, rate %.2g",
			recent.added, math.Sqrt(squared/float64(steps)), rate))
	}
	return nil
}

// playRound gives each thread the same games in every run, so a run can be repeated.
func (t training) playRound(ctx context.Context, network *eval.Network, first, games int) ([]eval.Sample, error) {
	samples := make([][]eval.Sample, t.threads)
	group, ctx := errgroup.WithContext(ctx)
	for thread := range t.threads {
		group.Go(func() (err error) {
			s := selfPlay{
				network:  network,
				searcher: search.New(search.Config{Network: network, Memory: 3 << 20}),
				limits:   search.Limits{Nodes: t.nodes, Stakes: t.stakes},
				atOdds:   t.atOdds,
			}
			for game := thread; game < games && err == nil; game += t.threads {
				samples[thread], err = s.appendGame(ctx, samples[thread], t.random(first+game))
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return slices.Concat(samples...), nil
}

// window is the latest samples.
type window struct {
	samples     []eval.Sample
	size, added int
	drawn       [batchSize]eval.Sample
}

func (w *window) add(samples []eval.Sample) {
	for _, s := range samples {
		if len(w.samples) < w.size {
			w.samples = append(w.samples, s)
		} else {
			w.samples[w.added%w.size] = s
		}
		w.added++
	}
}

func (w *window) batch(random *rand.Rand) []eval.Sample {
	for i := range w.drawn {
		w.drawn[i] = w.samples[random.IntN(len(w.samples))]
	}
	return w.drawn[:]
}
