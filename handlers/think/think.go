// Package think lets one thing at a time use the engine, so that however much is
// asked of it, it takes one core from the pages and no more.
package think

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"

	"zarsiztavla/engine/coach"
)

// maxQuestions is how many requests may wait for the engine.
const maxQuestions = 8

// ErrBusy refuses a question that would have to wait too long.
var ErrBusy = errors.New("the engine is busy")

// Thread is the right to think.
type Thread struct {
	coach *coach.Coach
	// taken holds a token while anything thinks. Those who wait get it in order.
	taken              chan struct{}
	waiting, questions atomic.Int32
}

// New makes a Thread that lends the coach to whoever has it.
func New(c *coach.Coach) *Thread { return &Thread{coach: c, taken: make(chan struct{}, 1)} }

// Play runs the computer's thought, after whatever came before it.
func (t *Thread) Play(ctx context.Context, work func() error) error {
	t.waiting.Add(1)
	defer t.waiting.Add(-1)
	return t.run(ctx, work)
}

// Ask is Play for a request, which is refused if too many wait.
func (t *Thread) Ask(ctx context.Context, work func(*coach.Coach) error) error {
	defer t.questions.Add(-1)
	if t.questions.Add(1) > maxQuestions {
		return ErrBusy
	}
	return t.Play(ctx, func() error { return work(t.coach) })
}

// Spare runs work that nobody waits for, once nothing else wants the thread. The
// work should stop soon after wanted reports that something does.
func (t *Thread) Spare(ctx context.Context, work func(c *coach.Coach, wanted func() bool) error) (err error) {
	wanted := func() bool { return t.waiting.Load() > 0 }
	for done := false; !done && err == nil; {
		err = t.run(ctx, func() error {
			if done = !wanted(); done {
				return work(t.coach, wanted)
			}
			return nil
		})
	}
	return err
}

func (t *Thread) run(ctx context.Context, work func() error) (err error) {
	select {
	case t.taken <- struct{}{}:
	case <-ctx.Done():
		return ctx.Err()
	}
	defer func() { // a fault in one game must not stop the site
		if fault := recover(); fault != nil {
			err = fmt.Errorf("panic: %v", fault)
		}
		<-t.taken
	}()
	return work()
}
