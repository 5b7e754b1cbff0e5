package main

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"os"
	"os/signal"
	"runtime"
	"sync"
	"syscall"
	"time"

	"github.com/peterbourgon/ff/v3/ffcli"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"zarsiztavla/db"
	"zarsiztavla/db/model"
	"zarsiztavla/handlers"
	"zarsiztavla/handlers/admission"
	"zarsiztavla/handlers/jobs"
	"zarsiztavla/handlers/presence"
	"zarsiztavla/handlers/pubsub"
)

func serveCommand(std streams) *ffcli.Command {
	var options serveOptions
	flags := newFlags()
	options.declare(flags)
	return &ffcli.Command{
		Name:       "serve",
		ShortUsage: "tavla serve [FLAGS]",
		ShortHelp: "Run the site, by default on " + defaultAddress + " with " + defaultDatabase + ". " +
			"With --domain, by HTTPS on port 443.",
		FlagSet: flags,
		Exec: func(ctx context.Context, args []string) error {
			if err := noArguments(args); err != nil {
				return err
			}
			if err := options.complete(flags); err != nil {
				return err
			}
			return serve(ctx, options, std)
		},
	}
}

func serve(ctx context.Context, options serveOptions, std streams) (err error) {
	slog.SetDefault(newSiteLog(std.errs, options.logLevel))
	built := readBuild()
	slog.Info("starting", "version", built.version, "commit", built.commit, "db", options.database)
	firstStart, unlock, err := claimDatabase(options)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, unlock()) }()
	stopping, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	// The runtime looks at the network only every 10 ms while all of its threads are busy, and knows no priorities.
	// So the engine's threads come on top of one for each core, and one more is left for whoever comes next.
	runtime.GOMAXPROCS(options.threads + admission.Cores + 1)

	site := handlers.Config{
		Hub: &pubsub.Hub[model.Topic]{}, Presence: presence.New(time.Now()), Now: time.Now,

		NoRateLimit: options.noRateLimit, Metrics: prometheus.DefaultRegisterer,
		Proxies: options.proxies.networks, NoProxy: options.proxies.off, LAN: lanFinder(options),
		Operator: options.operator, Contact: options.contact, InvitedOnly: options.invitedOnly, Backups: options.backups,
	}
	if site.Pool, err = newPool(stopping, options); err != nil {
		return err
	}
	if site.DB, err = db.Open(ctx, options.database, time.Now, site.Hub.Wake); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, site.DB.Close()) }()
	if err := site.DB.Alive(stopping, 0, 0); err != nil { // This refunds the downtime before any clock is read.
		return err
	}
	pusher, err := jobs.NewPusher(stopping, site.DB, site.Presence, site.Now, http.DefaultTransport)
	if err != nil {
		return err
	}
	site.PushKey = pusher.PublicKey()

	listeners, err := openListeners(options, onlyNearby(options, handlers.New(site)), site.DB.Upkeep.Certificates())
	if err != nil {
		return err
	}
	defer startJobs(stopping, options, site, pusher)() // They stop before the database is closed.
	context.AfterFunc(stopping, site.Hub.Close)        // Event streams would never end by themselves.
	if err := greet(ctx, std.out, options, listeners[0], site.DB, firstStart); err != nil {
		return err
	}
	return serveUntil(stopping, listeners)
}

// startJobs starts the work that the site does in the background. stop ends it, and waits for it.
func startJobs(ctx context.Context, o serveOptions, site handlers.Config, pusher *jobs.Pusher) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	running.Go(func() { collectEarly(ctx, site.Hub.HoldWatchers) })
	running.Go(func() { jobs.KeepTime(ctx, site.DB) })
	running.Go(func() { jobs.Rematches{DB: site.DB, Presence: site.Presence, Now: site.Now}.Run(ctx) })
	running.Go(func() { jobs.Sweep(ctx, site.DB) })
	running.Go(func() { jobs.HoldMonthly(ctx, site.DB, o.noMonthly) })
	if o.backups.Folder != "" {
		latest := promauto.With(site.Metrics).NewGauge(prometheus.GaugeOpts{
			Name: "tavla_backup_time_seconds",
			Help: "When the latest checked backup was made.",
		})
		running.Go(func() {
			jobs.BackUp(ctx, o.database, o.backups, time.Now, func(at time.Time) { latest.Set(float64(at.Unix())) })
		})
	}
	for topic, run := range map[model.Topic]func(context.Context, <-chan struct{}){
		model.ComputerTopic: jobs.NewComputer(site.DB, site.Pool, time.Now).Run,
		model.ReviewerTopic: jobs.Reviewer{DB: site.DB, Pool: site.Pool}.Run,
		model.PusherTopic:   pusher.Run,
	} {
		running.Go(func() {
			woken, stop := site.Hub.Listen(topic)
			defer stop()
			run(ctx, woken)
		})
	}
	return func() {
		cancel()
		running.Wait()
	}
}
