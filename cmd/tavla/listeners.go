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

// listener is one address that the program listens on.
type listener struct {
	name, url string
	socket    net.Listener
	handler   http.Handler
	// prepare, if set, runs in the background once every listener is open.
	prepare func()
}

// openListeners listens on all of the addresses or none. The site's own listener comes first.
func openListeners(o serveOptions, site http.Handler, certificates autocert.Cache) (listeners []listener, err error) {
	open := func(name, address string, handler http.Handler) {
		socket, fault := net.Listen("tcp", address)
		err = errors.Join(err, fault)
		if fault == nil {
			listeners = append(listeners, listener{name, "http://" + socket.Addr().String(), socket, handler, nil})
		}
	}
	open("site", o.address, site)
	if o.domain != "" && err == nil {
		if redirect := listeners[0].secure(o, certificates); o.redirectAddress != "" {
			open("redirect", o.redirectAddress, redirect)
		}
	}
	if o.metricsAddress != "" {
		open("metrics", o.metricsAddress, promhttp.Handler())
	}
	for i := 0; err != nil && i < len(listeners); i++ {
		listeners[i].socket.Close()
	}
	return listeners, err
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

// serveUntil ends once stopping does, or any listener fails.
func serveUntil(stopping context.Context, listeners []listener) error {
	group, stopping := errgroup.WithContext(stopping)
	for _, l := range listeners {
		server := newServer(l.handler)
		slog.Info("listening", "for", l.name, "url", l.url)
		if l.prepare != nil {
			go l.prepare()
		}
		group.Go(func() error {
			if err := server.Serve(l.socket); !errors.Is(err, http.ErrServerClosed) {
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
