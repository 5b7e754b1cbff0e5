package main

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus/promhttp"
	"golang.org/x/crypto/acme/autocert"
	"golang.org/x/sync/errgroup"
)

// grace is how long requests in flight may take once the site is stopping.
const grace = 10 * time.Second

// door is one address that the program listens on.
type door struct {
	name, url string
	listener  net.Listener
	handler   http.Handler
	// prepare, if set, runs in the background once every door is open.
	prepare func()
}

// openDoors listens on all of the addresses or none. The site's own door comes first.
func openDoors(o serveOptions, site http.Handler, certificates autocert.Cache) (doors []door, err error) {
	open := func(name, address string, handler http.Handler) {
		listener, fault := net.Listen("tcp", address)
		if err = errors.Join(err, fault); fault == nil {
			doors = append(doors, door{name, "http://" + listener.Addr().String(), listener, handler, nil})
		}
	}
	open("site", o.address, site)
	if o.domain != "" && err == nil {
		if redirect := doors[0].secure(o, certificates); o.redirectAddress != "" {
			open("redirect", o.redirectAddress, redirect)
		}
	}
	if o.metricsAddress != "" {
		open("metrics", o.metricsAddress, promhttp.Handler())
	}
	for i := 0; err != nil && i < len(doors); i++ {
		doors[i].listener.Close()
	}
	return doors, err
}

// newServer has the limits on slow and large requests that docs/http.md states.
func newServer(handler http.Handler) *http.Server {
	return &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      30 * time.Second,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          slog.NewLogLogger(slog.Default().Handler(), slog.LevelWarn),
	}
}

// serveUntil ends once stopping does, or any door fails.
func serveUntil(stopping context.Context, doors []door) error {
	group, stopping := errgroup.WithContext(stopping)
	for _, d := range doors {
		server := newServer(d.handler)
		slog.Info("listening", "for", d.name, "url", d.url)
		if d.prepare != nil {
			go d.prepare()
		}
		group.Go(func() error {
			if err := server.Serve(d.listener); !errors.Is(err, http.ErrServerClosed) {
				return err
			}
			return nil
		})
		group.Go(func() error {
			<-stopping.Done()
			deadline, cancel := context.WithTimeout(context.Background(), grace)
			defer cancel()
			if server.Shutdown(deadline) != nil {
				return server.Close()
			}
			return nil
		})
	}
	defer slog.Info("stopped")
	return group.Wait()
}
