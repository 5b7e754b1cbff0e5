package remote

import (
	"context"
	"encoding/json"
	"log/slog"
	"maps"
	"sync"
	"time"

	"github.com/nats-io/nats.go"

	"zarsiztavla/engine/work"
)

// A worker must answer within baseTimeout, plus timeoutPerNode for each position that it is asked to search.
const baseTimeout, timeoutPerNode = 3 * time.Second, 2 * time.Microsecond

// Workers are the workers that a site has heard from. They implement enginepool.Workers.
type Workers struct {
	conn  *nats.Conn
	lock  sync.Mutex
	heard map[string]heard
}

type heard struct {
	threads int
	at      time.Time
}

// Connect returns at once, even if NATS cannot be reached yet.
func Connect(url string) (*Workers, error) {
	conn, err := connect(url)
	if err != nil {
		return nil, err
	}
	return &Workers{conn: conn, heard: map[string]heard{}}, nil
}

// Watch listens for workers until ctx ends, and then closes the connection.
// It calls changed whenever the number of their threads changes.
func (w *Workers) Watch(ctx context.Context, changed func()) {
	defer w.conn.Close()
	news := make(chan *nats.Msg, 1024)
	if _, err := w.conn.ChanSubscribe(beats, news); err != nil {
		slog.Error("the site cannot listen for workers", "error", err)
	}
	for threads, again := 0, time.Tick(beat); ctx.Err() == nil; {
		var p presence
		select {
		case message := <-news:
			_ = json.Unmarshal(message.Data, &p) // An unreadable message counts as no threads.
		case <-again:
		case <-ctx.Done():
		}
		w.note(p)
		if now := w.Threads(); now != threads {
			threads = now
			slog.Info("the workers have changed", "threads", threads)
			changed()
		}
	}
}

func (w *Workers) note(p presence) {
	w.lock.Lock()
	defer w.lock.Unlock()
	w.heard[p.ID] = heard{p.Threads, time.Now()}
	maps.DeleteFunc(w.heard, func(_ string, h heard) bool { return h.threads <= 0 || time.Since(h.at) > silence })
}

// Threads is the number of threads that the workers have in all.
func (w *Workers) Threads() (sum int) {
	w.lock.Lock()
	defer w.lock.Unlock()
	for _, h := range w.heard {
		sum += h.threads
	}
	return sum
}

// Do sends a request to one idle thread. An answer that comes too late is never read.
func (w *Workers) Do(ctx context.Context, r work.Request) (a work.Answer, _ error) {
	text, err := json.Marshal(r)
	if err != nil {
		return a, err
	}
	// The worker cannot be told to stop, so its thread is taken until it answers, whether or not anyone still waits.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), baseTimeout+time.Duration(r.Cost())*timeoutPerNode)
	defer cancel()
	reply, err := w.conn.RequestWithContext(ctx, requests, text)
	if err != nil {
		return a, err
	}
	err = json.Unmarshal(reply.Data, &a)
	return a, err
}
