// Package jobs runs the work that no request starts. Each job asks the database what is due,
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
func repeat(
	ctx context.Context,
	job string,
	pause time.Duration,
	woken <-chan struct{},
	round func(context.Context) error,
) {
	for open := true; open && ctx.Err() == nil; {
		report(ctx, job, round(ctx))
		select {
		case _, open = <-woken:
		case <-time.After(pause):
		case <-ctx.Done():
		}
	}
}

// recoverInto, when deferred, turns a panic into an error. A fault in one game must not stop the site.
func recoverInto(err *error) {
	if fault := recover(); fault != nil {
		*err = fmt.Errorf("panic: %v\n%s", fault, debug.Stack())
	}
}

// Task is one piece of a job. No two with the same key run at once.
type Task[K comparable] struct {
	key K
	// urgent is set while somebody is waiting to see the task done.
	urgent bool
	do     func(context.Context) error
}

// Run does the task, and returns a panic as an error.
func (t Task[K]) Run(ctx context.Context) (err error) {
	defer recoverInto(&err)
	return t.do(ctx)
}

const (
	// retry is how soon a failed task is tried again. It is short enough for a live clock.
	retry = 3 * time.Second
	// idle is how often the database is asked what is due when nothing wakes the job.
	idle = 30 * time.Second
)

// keepUp starts each task as soon as it is due, until ctx ends or woken is closed. The tasks wait
// for the engine side by side, so it is the pool that says which goes first. A task is stopped once it is no longer
// due, and is started afresh if its urgency changes.
func keepUp[K comparable](
	ctx context.Context,
	job string,
	woken <-chan struct{},
	due func(context.Context) ([]Task[K], error),
) {
	ctx, cancel := context.WithCancel(ctx)
	var all sync.WaitGroup
	defer all.Wait()
	defer cancel()
	running, ended := map[K]started{}, make(chan K)
	for open := true; open && ctx.Err() == nil; {
		tasks, err := due(ctx)
		report(ctx, job, err)
		if err == nil {
			stopOutdated(running, tasks)
		}
		for _, t := range tasks {
			if _, runs := running[t.key]; !runs {
				own, stop := context.WithCancel(ctx)
				running[t.key] = started{t.urgent, stop}
				all.Go(func() {
					defer stop()
					t.runFor(ctx, own, job, ended)
				})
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

// started is a task that has yet to end.
type started struct {
	urgent bool
	stop   context.CancelFunc
}

// stopOutdated stops each running task that is not due with the urgency that it was started with.
func stopOutdated[K comparable](running map[K]started, due []Task[K]) {
	urgency := map[K]bool{}
	for _, t := range due {
		urgency[t.key] = t.urgent
	}
	for key, task := range running {
		if urgent, isDue := urgency[key]; !isDue || urgent != task.urgent {
			task.stop()
		}
	}
}

// runFor runs the task for a job until it is done or own ends, and sends its key to ended once it may be started again.
func (t Task[K]) runFor(ctx, own context.Context, job string, ended chan<- K) {
	if err := t.Run(own); err != nil && !errors.Is(err, context.Canceled) {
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
