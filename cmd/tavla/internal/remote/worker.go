package remote

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"log/slog"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"golang.org/x/sync/errgroup"

	"zarsiztavla/engine/work"
)

// Work answers sites on so many threads, until ctx ends. It finishes the requests that it has begun.
func Work(ctx context.Context, url string, threads int, ready func()) error {
	conn, err := connect(url)
	if err != nil {
		return err
	}
	defer conn.Close()
	all, ctx := errgroup.WithContext(ctx)
	for range threads {
		idle, err := offer(conn)
		if err != nil {
			return err
		}
		all.Go(func() error { return think(ctx, conn, idle) })
	}
	self, again, announce := presence{rand.Text(), threads}, time.Tick(beat), sync.OnceFunc(ready)
	for self.Threads > 0 {
		if conn.IsConnected() {
			announce()
		}
		if ctx.Err() != nil {
			self.Threads = 0
		}
		text, _ := json.Marshal(self) // A string and a number cannot fail.
		_ = conn.Publish(beats, text) // If NATS is down, the next beat tries again.
		select {
		case <-again:
		case <-ctx.Done():
		}
	}
	return all.Wait()
}

// offer subscribes to the queue group for exactly one request, so that NATS never sends one to a thread that is busy.
func offer(conn *nats.Conn) (*nats.Subscription, error) {
	idle, err := conn.QueueSubscribeSync(requests, "workers")
	if err != nil {
		return nil, err
	}
	return idle, idle.AutoUnsubscribe(1)
}

func think(ctx context.Context, conn *nats.Conn, idle *nats.Subscription) error {
	for engine := work.NewEngine(nil); ; {
		message, err := idle.NextMsgWithContext(ctx)
		if err != nil {
			return idle.Unsubscribe()
		}
		text, err := answer(context.WithoutCancel(ctx), engine, message.Data)
		if err != nil {
			// The reply is then empty, and the site does the work itself.
			slog.Error("a request failed", "error", err)
		}
		// Subscribe again before replying, since the site sends its next request as soon as it has this answer.
		if idle, err = offer(conn); err != nil {
			return err
		}
		_ = conn.Publish(message.Reply, text) // If it is lost, the site's request times out.
	}
}

func answer(ctx context.Context, engine *work.Engine, text []byte) ([]byte, error) {
	var r work.Request
	if err := json.Unmarshal(text, &r); err != nil {
		return nil, err
	}
	slog.Debug("thinking", "task", r.Task, "nodes", r.Budget.Nodes)
	a, err := engine.Do(ctx, r)
	if err != nil {
		return nil, err
	}
	return json.Marshal(a)
}
