// Package jobs is what happens unasked. Workers ask the database what is due,
// so a restart loses nothing.
package jobs

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"
)

// repeat does a round now, after each wake-up and after each pause, until ctx ends
// or woken is closed.
func repeat(ctx context.Context, job string, pause time.Duration, woken <-chan struct{}, round func(context.Context) error) {
	for open := true; open && ctx.Err() == nil; {
		report(ctx, job, round(ctx))
		select {
		case _, open = <-woken:
		case <-time.After(pause):
		case <-ctx.Done():
		}
	}
}

// recoverInto makes an error of a panic, when deferred. A fault in one game must not stop the site.
func recoverInto(err *error) {
	if fault := recover(); fault != nil {
		*err = fmt.Errorf("panic: %v\n%s", fault, debug.Stack())
	}
}

// task is one job. No two with the same key run at once.
type task[K comparable] struct {
	key K
	do  func(context.Context) error
}

func (t task[K]) run(ctx context.Context) (err error) {
	defer recoverInto(&err)
	return t.do(ctx)
}

// together runs some tasks at once. One that fails holds up no other.
func together[K comparable](ctx context.Context, tasks []task[K]) error {
	var all sync.WaitGroup
	failures := make([]error, len(tasks))
	for i, t := range tasks {
		all.Go(func() { failures[i] = t.run(ctx) })
	}
	all.Wait()
	return errors.Join(failures...)
}

// A task that failed is tried again after retry, which a live clock can bear. With no wake-up, what is due is asked after idle.
const retry, idle = 3 * time.Second, 30 * time.Second

// keepUp starts each task as soon as it is due, until ctx ends or woken is closed. The tasks wait
// for the engine side by side, so it is the pool that says which goes first.
func keepUp[K comparable](ctx context.Context, job string, woken <-chan struct{}, due func(context.Context) ([]task[K], error)) {
	ctx, cancel := context.WithCancel(ctx)
	var all sync.WaitGroup
	defer all.Wait()
	defer cancel()
	running, ended := map[K]bool{}, make(chan K)
	for open := true; open && ctx.Err() == nil; {
		tasks, err := due(ctx)
		report(ctx, job, err)
		for _, t := range tasks {
			if !running[t.key] {
				running[t.key] = true
				all.Go(func() { t.runFor(ctx, job, ended) })
			}
		}
		select {
		case key := <-ended:
			delete(running, key)
		case _, open = <-woken:
		case <-time.After(idle):
		case <-ctx.Done():
		}
	}
}

// runFor sends the task's key once it may be started again.
func (t task[K]) runFor(ctx context.Context, job string, ended chan<- K) {
	if err := t.run(ctx); err != nil {
		report(ctx, job, err)
		select {
		case <-time.After(retry):
		case <-ctx.Done():
		}
	}
	select {
	case ended <- t.key:
	case <-ctx.Done():
	}
}

func report(ctx context.Context, job string, err error) {
	if err != nil && ctx.Err() == nil {
		slog.Error("a job failed", "job", job, "error", err)
	}
}
