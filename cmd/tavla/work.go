package main

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"runtime"
	"syscall"

	"github.com/peterbourgon/ff/v3/ffcli"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"zarsiztavla/cmd/tavla/internal/remote"
	"zarsiztavla/engine/work"
	"zarsiztavla/handlers/enginepool"
)

func workCommand(std streams) *ffcli.Command {
	var threads int
	var level slog.Level
	flags := newFlags()
	url := flags.String("nats", "", "the `URL` of the NATS server that the site uses")
	threadsFlag(flags, &threads, runtime.GOMAXPROCS(0))
	logLevelFlag(flags, &level)
	return &ffcli.Command{
		Name:       "work",
		ShortUsage: "tavla work --nats URL [--threads N] [--log-level info]",
		ShortHelp:  "Think for a site that was started with the same --nats. It needs no database.",
		FlagSet:    flags,
		Exec: func(ctx context.Context, args []string) error {
			if err := noArguments(args); err != nil {
				return err
			}
			if *url == "" {
				return usageErrorf("give --nats, with the URL that the site has")
			}
			slog.SetDefault(slog.New(slog.NewJSONHandler(std.errs, &slog.HandlerOptions{Level: level})))
			stopping, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
			defer stop()
			return remote.Work(stopping, *url, threads, func() {
				fmt.Fprintf(std.out, "Engine %s is ready. Threads: %d\n", work.Version(), threads)
			})
		},
	}
}

// newPool makes the site's pool of engines. With --nats, it also uses the workers that it finds until ctx ends.
func newPool(ctx context.Context, o serveOptions) (*enginepool.Pool, error) {
	if o.nats == "" {
		return enginepool.NewPool(o.threads, nil), nil
	}
	workers, err := remote.Connect(o.nats)
	if err != nil {
		return nil, err
	}
	pool := enginepool.NewPool(o.threads, workers)
	promauto.NewGaugeFunc(
		prometheus.GaugeOpts{Name: "tavla_worker_threads", Help: "Threads of the workers that are there."},
		func() float64 { return float64(workers.Threads()) },
	)
	go workers.Watch(ctx, pool.Reconsider)
	return pool, nil
}
