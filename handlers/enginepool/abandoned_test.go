package enginepool

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"zarsiztavla/engine/work"
)

// obliging is a clerk who stops as soon as nobody waits for the answer.
type obliging struct{ asked atomic.Int32 }

func (*obliging) Threads() int { return 1 }

func (o *obliging) Do(ctx context.Context, r work.Request) (work.Answer, error) {
	o.asked.Add(1)
	select {
	case <-time.After(time.Second):
		return clerk{}.Do(ctx, r)
	case <-ctx.Done():
		return work.Answer{}, ctx.Err()
	}
}

func TestAnAbandonedRequestCountsAgainstItsClientAndNotAgainstTheWorker(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const patience = 500 * time.Millisecond
		var worker obliging
		pool, impatient := NewPool(1, &worker), Client{Player: 1}
		ctx, abandon := context.WithCancel(t.Context())
		time.AfterFunc(patience, abandon)
		for range 20 { // All but the first are abandoned before they are made.
			if _, err := pool.Do(ctx, impatient, Question, move(1)); !errors.Is(err, context.Canceled) {
				t.Fatalf("the error is %v", err)
			}
		}
		if had := pool.queue.shares.of(Question).had(impatient, time.Now()); had != patience {
			t.Errorf("the client is charged %v", had)
		}
		if _, err := pool.Do(t.Context(), Client{Player: 2}, Question, move(1)); err != nil || worker.asked.Load() != 2 {
			t.Errorf("the worker has had %d requests, and not 2: %v", worker.asked.Load(), err)
		}
	})
}
