package db

import (
	"context"
	"time"

	"zarsiztavla/db/internal/query"
	"zarsiztavla/engine/match"
	"zarsiztavla/engine/rating"
)

// ratingOf is a stored rating as it stands now, to the hour.
func ratingOf(points, deviation, volatility float64, ratedAt int64, now time.Time) rating.Rating {
	return rating.Rating{Points: points, Deviation: deviation, Volatility: volatility}.Idle(now.Sub(time.UnixMilli(ratedAt)).Truncate(time.Hour))
}

// rate changes both players' ratings, in the commit that ends a rated game.
func (t *tx) rate(ctx context.Context, g storedGame, end match.State) error {
	if !end.Rated || end.Reason == match.Aborted {
		return nil
	}
	before := g.seenBy(0, t.time()).Ratings
	for _, seat := range match.Seats() {
		after := before[seat].After(rating.Result{Opponent: before[seat.Other()], Score: end.Score(seat)})
		err := t.SetRating(ctx, query.SetRatingParams{
			ID: g.player(seat), Rating: after.Points, Deviation: after.Deviation, Volatility: after.Volatility, RatedAt: t.now,
		})
		if err != nil {
			return err
		}
		err = t.RateSeat(ctx, query.RateSeatParams{GameID: g.ID, Seat: seat, RatingAfter: after.Whole(), Gain: after.Whole() - before[seat].Whole()})
		if err != nil {
			return err
		}
	}
	return nil
}
