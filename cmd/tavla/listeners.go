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

	"zarsiztavla/handlers/admission"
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
func openListeners(o serveOptions, site http.Handler, certificates autocert.Cache) ([]listener, error) {
	var listeners []listener
	// open closes the listeners that are open already if it fails.
	open := func(name, address string, handler http.Handler) error {
		socket, err := net.Listen("tcp", address)
		if err != nil {
			for _, l := range listeners {
				l.socket.Close()
			}
			return err
		}
		url := "http://" + socket.Addr().String()
		listeners = append(listeners, listener{name: name, url: url, socket: socket, handler: handler})
		return nil
	}
	if err := open("site", o.address, site); err != nil {
		return nil, err
	}
	if o.domain != "" {
		redirect := listeners[0].secure(o, certificates)
		if o.redirectAddress != "" {
			if err := open("redirect", o.redirectAddress, redirect); err != nil {
				return nil, err
			}
		}
	}
	if o.metricsAddress != "" {
		if err := open("metrics", o.metricsAddress, promhttp.Handler()); err != nil {
			return nil, err
		}
	}
	return listeners, nil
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
		ConnState:         newConnectionBound(connectionsPerCore * admission.Cores).note,
		ErrorLog:          slog.NewLogLogger(slog.Default().Handler(), slog.LevelWarn),
	}
}

// serveUntil serves on every listener until stopping is done, or one of them fails.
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
