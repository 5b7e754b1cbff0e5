package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"os/signal"
	"runtime/debug"
	"sync"
	"syscall"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"zarsiztavla/db"
	"zarsiztavla/db/club"
	"zarsiztavla/engine/coach"
	"zarsiztavla/engine/search"
	"zarsiztavla/handlers"
	"zarsiztavla/handlers/jobs"
	"zarsiztavla/handlers/live"
	"zarsiztavla/handlers/think"
)

func serve(args []string, std streams) (err error) {
	options, err := readServeOptions(args)
	if err != nil {
		return err
	}
	slog.SetDefault(slog.New(slog.NewJSONHandler(std.errs, &slog.HandlerOptions{Level: options.logLevel})))
	if build, known := debug.ReadBuildInfo(); known {
		slog.Info("starting", "version", build.Main.Version, "db", options.database)
	}
	stopping, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()

	site := handlers.Config{
		Hub: &live.Hub[db.Topic]{}, Presence: &live.Presence[club.Watcher]{}, Now: time.Now,
		Thread:      think.New(coach.New(search.Config{Memory: think.Memory}, coach.Usual())),
		NoRateLimit: options.noRateLimit, Proxies: options.proxies, Metrics: prometheus.DefaultRegisterer,
	}
	if site.DB, err = db.Open(context.Background(), options.database, time.Now, site.Hub.Wake); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, site.DB.Close()) }()
	if err := site.DB.Alive(stopping, 0); err != nil { // before anyone can be late
		return err
	}
	pusher, err := jobs.NewPusher(stopping, site.DB, site.Presence, http.DefaultTransport)
	if err != nil {
		return err
	}
	site.PushKey = pusher.PublicKey()

	listeners, err := openListeners(options, handlers.New(site), site.DB.Certificates())
	if err != nil {
		return err
	}
	defer startWorkers(stopping, site, pusher)() // they stop before the database is closed
	context.AfterFunc(stopping, site.Hub.Close)  // event streams would never end by themselves
	fmt.Fprintf(std.out, "Zarsız Tavla is at %s\n", listeners[0].url)
	return serveUntil(stopping, listeners)
}

func startWorkers(ctx context.Context, site handlers.Config, pusher *jobs.Pusher) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var workers sync.WaitGroup
	workers.Go(func() { jobs.KeepTime(ctx, site.DB) })
	workers.Go(func() { jobs.Sweep(ctx, site.DB) })
	for topic, run := range map[db.Topic]func(context.Context, <-chan struct{}){
		db.Computer: jobs.NewComputer(site.DB, site.Thread, time.Now).Run,
		db.Reviewer: jobs.Reviewer{DB: site.DB, Thread: site.Thread}.Run,
		db.Pusher:   pusher.Run,
	} {
		workers.Go(func() {
			woken, stop := site.Hub.Listen(topic)
			defer stop()
			run(ctx, woken)
		})
	}
	return func() {
		cancel()
		workers.Wait()
	}
}
