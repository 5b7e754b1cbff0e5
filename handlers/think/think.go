// Package think lets one thing at a time use the engine, so that however much is
// asked of it, it takes one core from the pages and no more.
package think

import (
	"context"
	"errors"
	"sync/atomic"

	"zarsiztavla/engine/coach"
)

// Memory is for the tables of each who thinks: the coach, and the computer.
const Memory = 24 << 20

// maxQuestions is how many requests may wait for the engine.
const maxQuestions = 8

// ErrBusy refuses a question that would have to wait too long.
var ErrBusy = errors.New("the engine is busy")

// rank says who goes first: the lowest.
type rank uint8

const (
	playing rank = iota
	asking
	reviewing
)

// Thread is the right to think.
type Thread struct {
	coach *coach.Coach
	// taken holds a token while anything thinks. Those who wait get it in order.
	taken   chan struct{}
	waiting [reviewing + 1]atomic.Int32
}

// New makes a Thread that lends the coach to whoever has it.
func New(c *coach.Coach) *Thread { return &Thread{coach: c, taken: make(chan struct{}, 1)} }

// Play runs the computer's thought, next after whatever is running.
func (t *Thread) Play(ctx context.Context, work func() error) error { return t.run(ctx, playing, work) }

// Ask runs a request's work, and refuses it if too many wait.
func (t *Thread) Ask(ctx context.Context, work func(*coach.Coach) error) error {
	return t.run(ctx, asking, func() error { return work(t.coach) })
}

// Spare runs work that nobody waits for, once nothing else wants the thread. The
// work should stop soon after wanted reports that something does.
func (t *Thread) Spare(ctx context.Context, work func(c *coach.Coach, wanted func() bool) error) error {
	return t.run(ctx, reviewing, func() error { return work(t.coach, func() bool { return t.outranked(reviewing) }) })
}

func (t *Thread) outranked(r rank) bool {
	for higher := range r {
		if t.waiting[higher].Load() > 0 {
			return true
		}
	}
	return false
}

func (t *Thread) run(ctx context.Context, r rank, work func() error) error {
	defer t.waiting[r].Add(-1)
	if t.waiting[r].Add(1) > maxQuestions && r == asking {
		return ErrBusy
	}
	for {
		select {
		case t.taken <- struct{}{}:
		case <-ctx.Done():
			return ctx.Err()
		}
		if !t.outranked(r) {
			defer func() { <-t.taken }()
			return work()
		}
		<-t.taken
	}
}
