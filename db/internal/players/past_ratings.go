package players

import (
	"context"
	"slices"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/rating"
)

// pastRatings is a page of a player's ratings, counted from the latest. On the page, the oldest comes first. It takes
// the changes that the games show off the present rating, so that the chart agrees with both.
func pastRatings(
	ctx context.Context, q *query.Queries, player account.ID, live bool, present rating.Rating, page model.Page,
) (model.Paged[model.PastRating], error) {
	since, err := q.LatestRatingChange(ctx, query.LatestRatingChangeParams{
		PlayerID: player, Live: live, Most: page.Skipped(),
	})
	if err != nil {
		return model.Paged[model.PastRating]{}, err
	}
	rows, err := q.RatingChanges(ctx, query.RatingChangesParams{
		PlayerID: player, Live: live, Most: page.Wanted(), Skipped: page.Skipped(),
	})
	if err != nil {
		return model.Paged[model.PastRating]{}, err
	}
	var past []model.PastRating
	points := present.Whole() - int(since)
	for _, row := range rows {
		before := points - row.Gain - int(row.Correction)
		past = append(past, model.PastRating{At: store.TimeOf(row.EndedAt), Before: before, Points: points})
		points = before
	}
	found := model.Fill(page, past)
	slices.Reverse(found.Entries)
	return found, nil
}
