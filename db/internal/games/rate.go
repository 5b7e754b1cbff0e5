package games

import (
	"context"

	"zarsiztavla/db/club"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/engine/match"
	"zarsiztavla/engine/rating"
)

// rate changes both players' ratings, in the commit that ends a rated game or series.
func rate(ctx context.Context, t *store.Tx, g Stored, end match.State) error {
	if !end.ChangesRatings() {
		return nil
	}
	before := g.seenBy(0, t.Time()).Ratings
	for _, seat := range match.Seats() {
		after := before[seat].After(rating.Result{Opponent: before[seat.Other()], Score: end.Score(seat)})
		row := query.SetRatingParams{ID: g.Player(seat), Rating: after.Points, Deviation: after.Deviation, Volatility: after.Volatility, RatedAt: t.Now}
		var err error
		if end.IsLive() {
			err = t.SetLiveRating(ctx, query.SetLiveRatingParams(row))
		} else {
			err = t.SetRating(ctx, row)
		}
		if err != nil {
			return err
		}
		err = t.RateSeat(ctx, query.RateSeatParams{GameID: g.ID, Seat: seat, RatingAfter: after.Whole(), Gain: after.Whole() - before[seat].Whole()})
		if err != nil {
			return err
		}
		if err := t.CountOpponents(ctx, query.CountOpponentsParams{ID: g.Player(seat), Live: end.IsLive(), Enough: club.RankOpponents}); err != nil {
			return err
		}
	}
	return nil
}
