package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/signal"
	"sync"
	"syscall"
	"time"

	"zarsiztavla/db"
	"zarsiztavla/db/club"
	"zarsiztavla/engine/coach"
	"zarsiztavla/engine/search"
	"zarsiztavla/handlers"
	"zarsiztavla/handlers/jobs"
	"zarsiztavla/handlers/live"
	"zarsiztavla/handlers/think"
)

const (
	defaultAddress  = "127.0.0.1:8080"
	defaultDatabase = "tavla.db"
	// grace is how long requests in flight may take once the site is stopping.
	grace       = 10 * time.Second
	coachMemory = 24 << 20
)

func serve(args []string, std streams) (err error) {
	flags := flag.NewFlagSet("serve", flag.ContinueOnError)
	address := flags.String("addr", defaultAddress, "")
	path := flags.String("db", defaultDatabase, "")
	noRateLimit := flags.Bool("no-rate-limit", false, "")
	if err := parseFlags(flags, args); err != nil {
		return err
	}

	stopping, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	var hub live.Hub[db.Topic]
	store, err := db.Open(context.Background(), *path, time.Now, hub.Wake)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()
	if err := store.Alive(stopping, 0); err != nil { // before anyone can be late
		return err
	}
	var presence live.Presence[club.Watcher]
	pusher, err := jobs.NewPusher(stopping, store, &presence, http.DefaultTransport)
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", *address)
	if err != nil {
		return err
	}

	thread := think.New(coach.New(search.Config{Memory: coachMemory}, coach.Usual()))
	var workers sync.WaitGroup
	workers.Go(func() { jobs.KeepTime(stopping, store) })
	for key, run := range map[db.Topic]func(context.Context, <-chan struct{}){
		db.Computer: jobs.NewComputer(store, thread, time.Now).Run, db.Reviewer: jobs.Reviewer{DB: store, Thread: thread}.Run, db.Pusher: pusher.Run,
	} {
		woken, deafen := hub.Listen(key)
		defer deafen()
		workers.Go(func() { run(stopping, woken) })
	}
	defer func() { // before the database is closed
		stop()
		workers.Wait()
	}()

	server := &http.Server{
		Handler: handlers.New(handlers.Config{
			DB: store, Hub: &hub, Presence: &presence, Thread: thread, Now: time.Now, PushKey: pusher.PublicKey(), NoRateLimit: *noRateLimit,
		}),
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      30 * time.Second,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    32 << 10,
	}
	server.RegisterOnShutdown(hub.Close) // event streams would never end by themselves
	fmt.Fprintf(std.out, "Zarsız Tavla is at http://%s\n", listener.Addr())
	return serveUntil(stopping, server, listener)
}

func serveUntil(stopping context.Context, server *http.Server, listener net.Listener) error {
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-stopping.Done():
	}
	deadline, cancel := context.WithTimeout(context.Background(), grace)
	defer cancel()
	if server.Shutdown(deadline) != nil {
		return server.Close()
	}
	return nil
}
