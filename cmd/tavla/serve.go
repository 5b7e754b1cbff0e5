package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"os/signal"
	"sync"
	"syscall"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"zarsiztavla/db"
	"zarsiztavla/db/model"
	"zarsiztavla/handlers"
	"zarsiztavla/handlers/jobs"
	"zarsiztavla/handlers/presence"
	"zarsiztavla/handlers/pubsub"
)

func serve(args []string, std streams) (err error) {
	options, err := readServeOptions(args)
	if err != nil {
		return err
	}
	slog.SetDefault(newSiteLog(std.errs, options.logLevel))
	built := readBuild()
	slog.Info("starting", "version", built.version, "commit", built.commit, "db", options.database)
	unlock, err := claimDatabase(options)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, unlock()) }()
	stopping, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()

	site := handlers.Config{
		Hub: &pubsub.Hub[model.Topic]{}, Presence: presence.New(time.Now()), Now: time.Now,

		NoRateLimit: options.noRateLimit, Metrics: prometheus.DefaultRegisterer,
		Proxies: options.proxies.networks, NoProxy: options.proxies.off,
		Operator: options.operator, Contact: options.contact,
	}
	if site.Thread, err = newPool(stopping, options); err != nil {
		return err
	}
	if site.DB, err = db.Open(context.Background(), options.database, time.Now, site.Hub.Wake); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, site.DB.Close()) }()
	if err := site.DB.Alive(stopping, 0, 0); err != nil { // before anyone can be late
		return err
	}
	pusher, err := jobs.NewPusher(stopping, site.DB, site.Presence, site.Now, http.DefaultTransport)
	if err != nil {
		return err
	}
	site.PushKey = pusher.PublicKey()

	listeners, err := openListeners(options, handlers.New(site), site.DB.Upkeep.Certificates())
	if err != nil {
		return err
	}
	defer startWorkers(stopping, options, site, pusher)() // they stop before the database is closed
	context.AfterFunc(stopping, site.Hub.Close)           // event streams would never end by themselves
	fmt.Fprintf(std.out, "Zarsız Tavla is at %s\n", listeners[0].url)
	return serveUntil(stopping, listeners)
}

func startWorkers(ctx context.Context, o serveOptions, site handlers.Config, pusher *jobs.Pusher) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var workers sync.WaitGroup
	workers.Go(func() { jobs.KeepTime(ctx, site.DB) })
	workers.Go(func() { jobs.Rematches{DB: site.DB, Presence: site.Presence, Now: site.Now}.Run(ctx) })
	workers.Go(func() { jobs.Sweep(ctx, site.DB) })
	if o.backups.Folder != "" {
		latest := promauto.With(site.Metrics).NewGauge(prometheus.GaugeOpts{Name: "tavla_backup_time_seconds", Help: "When the latest checked backup was made."})
		workers.Go(func() {
			jobs.BackUp(ctx, o.database, o.backups, time.Now, func(at time.Time) { latest.Set(float64(at.Unix())) })
		})
	}
	for topic, run := range map[model.Topic]func(context.Context, <-chan struct{}){
		model.ComputerTopic: jobs.NewComputer(site.DB, site.Thread, time.Now).Run,
		model.ReviewerTopic: jobs.Reviewer{DB: site.DB, Thread: site.Thread}.Run,
		model.PusherTopic:   pusher.Run,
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
