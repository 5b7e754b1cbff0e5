// Package remote carries the engine's work over NATS, from a site to its workers.
package remote

import (
	"errors"
	"log/slog"
	"time"

	"github.com/nats-io/nats.go"

	"zarsiztavla/engine/work"
)

// A worker announces itself once every beat. If the site hears nothing from it for the time silence, it treats the
// worker as gone.
const beat, silence = time.Second, 3 * time.Second

// The subjects name the engine, so a worker of another version never hears of a site's work.
var (
	requests = "tavla." + work.Version() + ".work"
	beats    = "tavla." + work.Version() + ".workers"
)

// presence is a worker's announcement. With no Threads, it says that the worker is leaving.
type presence struct {
	ID      string
	Threads int
}

// connect goes on trying for as long as the program runs. Its errors leave out the URL, which may hold a password.
func connect(url string) (*nats.Conn, error) {
	var lastFault string // It needs no lock, since the handlers run one at a time.
	fault := func(_ *nats.Conn, err error) {
		if err != nil && err.Error() != lastFault {
			lastFault = err.Error()
			slog.Warn("NATS cannot be used, and will be tried again", "error", err)
		}
	}
	connected := func(*nats.Conn) {
		lastFault = ""
		slog.Info("connected to NATS", "engine", work.Version())
	}
	conn, err := nats.Connect(url,
		nats.RetryOnFailedConnect(true), nats.MaxReconnects(-1), nats.ReconnectWait(beat),
		nats.ReconnectBufSize(-1), nats.IgnoreAuthErrorAbort(),
		nats.ConnectHandler(connected), nats.ReconnectHandler(connected),
		nats.DisconnectErrHandler(fault), nats.ReconnectErrHandler(fault),
	)
	if err != nil {
		return nil, errors.New("--nats takes a URL, as in nats://user:password@host:4222")
	}
	return conn, nil
}
