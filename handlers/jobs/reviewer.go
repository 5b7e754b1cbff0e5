package jobs

import (
	"context"
	"errors"
	"slices"

	"golang.org/x/sync/errgroup"

	"zarsiztavla/db"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/review"
	"zarsiztavla/engine/work"
	"zarsiztavla/handlers/enginepool"
)

const (
	// batchTurns is how many turns one task judges and then stores.
	batchTurns = 20
	// mostReviewed is how many players can have a batch under way at once, besides the reviews that are open.
	mostReviewed = 128
)

// Reviewer goes over finished games with what time the engine has to spare.
type Reviewer struct {
	DB   *db.DB
	Pool *enginepool.Pool
}

// Run does the reviews that are due, and again after each wake-up of model.ReviewerTopic,
// until ctx ends or woken is closed.
func (r Reviewer) Run(ctx context.Context, woken <-chan struct{}) {
	keepUp(ctx, "reviews", woken, r.Due)
}

// Due returns a task for each review that somebody is looking at, and for one review of each player, so that a player
// with many cannot hold up the others.
func (r Reviewer) Due(ctx context.Context) ([]Task[game.ID], error) {
	reviews, err := r.DB.Reviews.DueReviews(ctx, mostReviewed)
	if err != nil {
		return nil, err
	}
	var tasks []Task[game.ID]
	for _, due := range reviews {
		tasks = append(tasks, Task[game.ID]{key: due.ID, urgent: due.Opened, do: func(ctx context.Context) error {
			err := r.advance(ctx, due)
			if err == nil || ctx.Err() != nil {
				return err
			}
			return errors.Join(err, r.DB.Reviews.PutOffReview(ctx, due.ID))
		}})
	}
	return tasks, nil
}

// advance judges a review's next turns and stores them. If it is stopped, it stores those that it has judged.
func (r Reviewer) advance(ctx context.Context, due model.DueReview) error {
	replay, err := r.DB.Reviews.ReviewSoFar(ctx, due.ID)
	if err != nil && !errors.Is(err, model.ErrNotFound) { // an import that is gone has no turns left to judge
		return err
	}
	verdicts, err := r.judge(ctx, due, replay)
	if err != nil && (ctx.Err() == nil || len(verdicts) == 0) {
		return err
	}
	replay.ID, replay.Review = due.ID, append(replay.Review, verdicts...)
	return r.DB.Reviews.SaveReview(context.WithoutCancel(ctx), replay)
}

// judge gives the verdicts on a batch of turns. With an error, it gives those before the first that is missing.
func (r Reviewer) judge(ctx context.Context, due model.DueReview, replay model.Replay) (review.Review, error) {
	done, positions, threads := len(replay.Review), replay.Positions(), r.Pool.Threads()
	rank, size := enginepool.Review, batchTurns
	if due.Opened { // The first batches are small, so that the page soon has something to show.
		rank, size = enginepool.OpenedReview, min(batchTurns, max(threads, done/2))
		if done == 0 {
			rank = enginepool.ReviewStart
		}
	}
	size = min(size, len(replay.Turns)-done)
	verdicts, judged := make(review.Review, size), make([]bool, size)
	batch, ctx := errgroup.WithContext(ctx)
	batch.SetLimit(threads + 1) // One more than can run keeps the review's place in the queue.
	for i := range size {
		batch.Go(func() error {
			answer, err := r.Pool.Do(ctx, enginepool.Client{Player: due.Player}, rank, work.Request{
				Task:   work.Judge,
				Game:   positions[:done+i+1],
				Stakes: replay.Stakes(),
				Played: replay.Turns[done+i],
			})
			verdicts[i], judged[i] = answer.Verdict, err == nil
			return err
		})
	}
	if err := batch.Wait(); err != nil {
		return verdicts[:slices.Index(judged, false)], err
	}
	return verdicts, nil
}
