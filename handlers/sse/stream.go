package sse

import (
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"zarsiztavla/handlers/auth"
	"zarsiztavla/handlers/web"
)

const (
	// heartbeat keeps proxies from closing a quiet stream, and finds dead ones.
	heartbeat = 25 * time.Second
	// sendTimeout outlasts the next heartbeat, since HTTP/2 ends even an idle stream at its deadline.
	sendTimeout = heartbeat + web.WriteTimeout
	// A watcher's browser that has lost its stream comes back after between so many milliseconds, so that a crowd
	// does not come back all at once.
	soonestReturn, latestReturn = 1000, 6000
)

// stream is one open event stream. It keeps nothing of the request that opened it.
type stream struct {
	woken <-chan struct{}
	// watching is set if the listener only looks on.
	watching bool
	// allowed reports whether the listener could still open the stream.
	allowed func() bool
	// undo is what is to be done when the stream ends.
	undo []func()
}

// follow takes what the hub gives a listener.
func (st *stream) follow(woken <-chan struct{}, stop func()) {
	st.woken, st.undo = woken, append(st.undo, stop)
}

func (st *stream) end() {
	for _, undo := range st.undo {
		undo()
	}
}

// serve sends a stream's events, and ends it. Over HTTP/1 it takes the connection away from the server and returns
// at once, which frees the request, its buffers and the deep stack of its handler.
func (s *server) serve(c echo.Context, st *stream) {
	s.gauge.Inc()
	st.allowed, st.undo = auth.StillAllowed(c, s.Site), append(st.undo, s.gauge.Dec)
	w, control := c.Response(), http.NewResponseController(c.Response().Writer)
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no")
	if c.Request().ProtoMajor == 1 {
		w.Header().Set("Transfer-Encoding", "identity") // The body then lasts until the connection is closed.
	}
	w.WriteHeader(http.StatusOK)
	if conn, _, err := control.Hijack(); err == nil {
		go st.runOn(conn)
		return
	}
	_ = control.SetReadDeadline(time.Time{}) // it fails only on a connection that has gone
	st.run(c.Request().Context().Done(), func(text string) error {
		if err := control.SetWriteDeadline(time.Now().Add(sendTimeout)); err != nil {
			return err
		}
		if _, err := io.WriteString(w, text); err != nil {
			return err
		}
		return control.Flush()
	})
}

func (st *stream) runOn(conn net.Conn) {
	defer conn.Close()
	gone := make(chan struct{})
	go func() {
		defer close(gone)
		_, _ = conn.Read(make([]byte, 1)) // A listener has nothing more to say, so this waits until they hang up.
	}()
	st.run(gone, func(text string) error {
		if err := conn.SetWriteDeadline(time.Now().Add(sendTimeout)); err != nil {
			return err
		}
		_, err := io.WriteString(conn, text)
		return err
	})
}

// run sends an event for each wake-up, until the listener has gone or is no longer allowed. That is asked before each
// of a player's events, and for a watcher at most once between two heartbeats.
func (st *stream) run(gone <-chan struct{}, send func(text string) error) {
	defer st.end()
	text, beat, checked := ": connected\n\n", time.Tick(heartbeat), false
	if st.watching {
		text += fmt.Sprintf("retry: %d\n\n", soonestReturn+rand.IntN(latestReturn-soonestReturn))
	}
	for send(text) == nil {
		select {
		case <-gone:
			return
		case <-beat:
			text, checked = ": still here\n\n", false
		case _, open := <-st.woken:
			if !open {
				return
			}
			if !checked && !st.stillAllowed() {
				_ = send("retry: 100\n\n") // a page learns of it by being refused, and should not wait for that
				return
			}
			text, checked = "data: changed\n\n", st.watching
		}
	}
}

// stillAllowed checks that the listener may still have the stream. It asks on another goroutine, since a database call
// would grow this goroutine's stack for as long as the stream lasts.
func (st *stream) stillAllowed() bool {
	answer := make(chan bool)
	go func() { answer <- st.allowed() }()
	return <-answer
}
