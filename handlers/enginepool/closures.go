package enginepool

import (
	"context"

	"zarsiztavla/engine/coach"
)

// These run any work on one of the pool's own threads, for nobody in particular. Do can also use workers.

// Play runs the computer's thought, next after whatever is running.
func (t *Thread) Play(ctx context.Context, work func() error) error {
	return t.run(ctx, LiveTurn, func(*coach.Coach) error { return work() })
}

// Ask runs a request's work, and refuses it if too many wait.
func (t *Thread) Ask(ctx context.Context, work func(*coach.Coach) error) error {
	return t.run(ctx, Question, work)
}

// Spare runs work that nobody waits for, once nothing else wants the thread. The
// work should stop soon after wanted reports that something does.
func (t *Thread) Spare(ctx context.Context, work func(c *coach.Coach, wanted func() bool) error) error {
	return t.run(ctx, Review, func(c *coach.Coach) error { return work(c, t.queue.pressed) })
}

func (t *Thread) run(ctx context.Context, rank Rank, work func(*coach.Coach) error) error {
	turn, err := t.queue.await(ctx, ticket{rank: rank, here: true})
	if err != nil {
		return err
	}
	defer t.queue.release(turn)
	return work(turn.engine.Coach())
}
