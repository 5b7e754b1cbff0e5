package jobs

import (
	"context"
	"errors"

	"golang.org/x/sync/errgroup"

	"zarsiztavla/db"
	"zarsiztavla/db/account"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/review"
	"zarsiztavla/engine/work"
	"zarsiztavla/handlers/enginepool"
)

const (
	// batchTurns is how many turns one task judges side by side and then stores.
	batchTurns = 20
	// mostReviewed is how many players can have a batch under way at once.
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

// Due returns a task for one review of each player, so that a player with many cannot hold up the others.
func (r Reviewer) Due(ctx context.Context) ([]Task[account.ID], error) {
	reviews, err := r.DB.Reviews.DueReviews(ctx, mostReviewed)
	if err != nil {
		return nil, err
	}
	var tasks []Task[account.ID]
	for _, due := range reviews {
		tasks = append(tasks, Task[account.ID]{due.Player, func(ctx context.Context) error {
			err := r.advance(ctx, due)
			if err == nil || ctx.Err() != nil {
				return err
			}
			return errors.Join(err, r.DB.Reviews.PutOffReview(ctx, due.ID))
		}})
	}
	return tasks, nil
}

func (r Reviewer) advance(ctx context.Context, due model.DueReview) error {
	game, err := r.DB.Reviews.ReviewSoFar(ctx, due.ID)
	if err != nil && !errors.Is(err, model.ErrNotFound) { // an import that is gone has no turns left to judge
		return err
	}
	rank := enginepool.Review
	if game.Wanted {
		rank = enginepool.WantedReview
	}
	done, positions := len(game.Review), game.Positions()
	verdicts := make(review.Review, min(batchTurns, len(game.Turns)-done))
	batch, batchCtx := errgroup.WithContext(ctx)
	for i := range verdicts {
		batch.Go(func() error {
			request := work.Request{
				Task:   work.Judge,
				Game:   positions[:done+i+1],
				Stakes: game.Stakes(),
				Played: game.Turns[done+i],
			}
			answer, err := r.Pool.Do(batchCtx, enginepool.Client{Player: due.Player}, rank, request)
			verdicts[i] = answer.Verdict
			return err
		})
	}
	if err := batch.Wait(); err != nil {
		return err
	}
	game.ID, game.Review = due.ID, append(game.Review, verdicts...)
	return r.DB.Reviews.SaveReview(ctx, game)
}
