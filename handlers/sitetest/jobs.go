package sitetest

import (
	"context"
	"errors"
	"sync"

	"zarsiztavla/handlers/jobs"
)

// ComputerRound has the computer act once in each game that waits for it.
func ComputerRound(ctx context.Context, computer *jobs.Computer) error {
	tasks, err := computer.Due(ctx)
	if err != nil {
		return err
	}
	return runAll(ctx, tasks)
}

// ReviewerRound finishes every review that is due, unless one fails.
func ReviewerRound(ctx context.Context, reviewer jobs.Reviewer) error {
	for {
		tasks, err := reviewer.Due(ctx)
		if err != nil || len(tasks) == 0 {
			return err
		}
		if err := runAll(ctx, tasks); err != nil {
			return err
		}
	}
}

// runAll runs tasks side by side. One that fails holds up no other.
func runAll[K comparable](ctx context.Context, tasks []jobs.Task[K]) error {
	var all sync.WaitGroup
	failures := make([]error, len(tasks))
	for i, task := range tasks {
		all.Go(func() { failures[i] = task.Run(ctx) })
	}
	all.Wait()
	return errors.Join(failures...)
}
