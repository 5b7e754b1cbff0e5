package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"runtime"
	"strconv"
	"syscall"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"zarsiztavla/cmd/tavla/internal/remote"
	"zarsiztavla/engine/work"
	"zarsiztavla/handlers/enginepool"
)

// mostThreads is far more cores than a machine has.
const mostThreads = 1024

func threadsFlag(flags *flag.FlagSet, threads *int, usual int) {
	*threads = usual
	flags.Func("threads", "", func(text string) (err error) {
		if *threads, err = strconv.Atoi(text); err != nil || *threads < 1 || *threads > mostThreads {
			return fmt.Errorf("give a number from 1 to %d", mostThreads)
		}
		return nil
	})
}

func worker(args []string, std streams) error {
	var threads int
	var level slog.Level
	flags := flag.NewFlagSet("work", flag.ContinueOnError)
	url := flags.String("nats", "", "")
	threadsFlag(flags, &threads, runtime.GOMAXPROCS(0))
	flags.TextVar(&level, "log-level", slog.LevelInfo, "")
	if err := parseFlags(flags, args); err != nil || *url == "" {
		return cmp.Or(err, error(usageError{errors.New("give --nats, with the URL that the site has")}))
	}
	slog.SetDefault(slog.New(slog.NewJSONHandler(std.errs, &slog.HandlerOptions{Level: level})))
	stopping, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	return remote.Work(stopping, *url, threads, func() { fmt.Fprintf(std.out, "Engine %s is ready. Threads: %d\n", work.Version(), threads) })
}

// newPool is the site's engine, with any workers that it finds until ctx ends.
func newPool(ctx context.Context, o serveOptions) (*enginepool.Thread, error) {
	if o.nats == "" {
		return enginepool.NewPool(o.threads, nil), nil
	}
	workers, err := remote.Connect(o.nats)
	if err != nil {
		return nil, err
	}
	pool := enginepool.NewPool(o.threads, workers)
	promauto.NewGaugeFunc(prometheus.GaugeOpts{Name: "tavla_worker_threads", Help: "Threads of the workers that are there."}, func() float64 { return float64(workers.Threads()) })
	go workers.Watch(ctx, pool.Reconsider)
	return pool, nil
}
