package jobs

import (
	"context"
	"errors"

	"zarsiztavla/db"
	"zarsiztavla/engine/coach"
	"zarsiztavla/engine/match"
	"zarsiztavla/handlers/think"
)

// batchTurns is how many turns are judged before they are stored, and the next review
// gets its go.
const batchTurns = 10

// Reviewer goes over finished games with what time the engine has to spare.
type Reviewer struct {
	DB     *db.DB
	Thread *think.Thread
}

// Run does the reviews that are due, and again after each wake-up of db.Reviewer,
// until ctx ends or woken is closed.
func (r Reviewer) Run(ctx context.Context, woken <-chan struct{}) {
	repeat(ctx, "reviews", retry, woken, r.Round)
}

// Round finishes every review that is due, unless one fails.
func (r Reviewer) Round(ctx context.Context) error {
	for {
		id, err := r.DB.NextReview(ctx)
		if id == "" || err != nil {
			return err
		}
		if err := r.advance(ctx, id); ctx.Err() != nil {
			return ctx.Err()
		} else if err != nil {
			return errors.Join(err, r.DB.PutOffReview(ctx, id))
		}
	}
}

func (r Reviewer) advance(ctx context.Context, id match.ID) (err error) {
	defer recoverInto(&err)
	game, err := r.DB.Replay(ctx, id, 0)
	if err != nil && !errors.Is(err, db.ErrNotFound) { // an import that is gone has no turns left to judge
		return err
	}
	err = r.Thread.Spare(ctx, func(c *coach.Coach, wanted func() bool) error {
		done := len(game.Review)
		for v, err := range c.For(game.Stakes()).Review(ctx, game.Positions()[:done+1], game.Turns[done:]) {
			if game.Review = append(game.Review, v); err != nil || wanted() || len(game.Review) == done+batchTurns {
				return err
			}
		}
		return nil
	})
	game.ID = id
	if err != nil {
		return err
	}
	return r.DB.SaveReview(ctx, game)
}
