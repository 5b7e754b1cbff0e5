package db

import (
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"zarsiztavla/db/club"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/engine/match"
	"zarsiztavla/engine/rating"
)

// ratingOf is a stored rating as it stands now, to the hour.
func ratingOf(points, deviation, volatility float64, ratedAt int64, now time.Time) rating.Rating {
	return rating.Rating{Points: points, Deviation: deviation, Volatility: volatility}.Idle(now.Sub(time.UnixMilli(ratedAt)).Truncate(time.Hour))
}

// rate changes both players' ratings, in the commit that ends a rated game or series.
func (t *tx) rate(ctx context.Context, g storedGame, end match.State) error {
	if !end.ChangesRatings() {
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

// activeTime is how long a rated game keeps its players on the leaderboard.
const activeTime = 30 * match.Day

// Leaders lists up to most of the active players by rating, the provisional ones last.
func (d *DB) Leaders(ctx context.Context, most int) ([]club.Person, error) {
	since := d.now().Add(-activeTime).UnixMilli()
	settled, settledErr := d.readers.Leaders(ctx, query.LeadersParams{Since: since, UpTo: rating.Settled, Most: int64(most)})
	rest, restErr := d.readers.Leaders(ctx, query.LeadersParams{Since: since, Above: rating.Settled, UpTo: math.MaxInt32, Most: int64(most - len(settled))})
	leaders := each(append(settled, rest...), d.personOf)
	slices.SortFunc(leaders, func(a, b club.Person) int { return b.Rating.Compare(a.Rating) })
	return leaders, errors.Join(settledErr, restErr)
}
