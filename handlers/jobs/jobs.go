// Package jobs is what happens unasked. Workers ask the database what is due,
// so a restart loses nothing.
package jobs

import (
	"context"
	"fmt"
	"log/slog"
	"runtime/debug"
	"time"
)

// repeat does a round now, after each wake-up and after each pause, until ctx ends
// or woken is closed.
func repeat(ctx context.Context, job string, pause time.Duration, woken <-chan struct{}, round func(context.Context) error) {
	for open := true; open && ctx.Err() == nil; {
		if err := round(ctx); err != nil && ctx.Err() == nil {
			slog.Error("a job failed", "job", job, "error", err)
		}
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
