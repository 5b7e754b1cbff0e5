package players

import (
	"context"
	"slices"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
)

// Profile finds a player by name, with their latest ratings.
func (s Store) Profile(ctx context.Context, name account.Key, viewer account.ID) (model.Profile, error) {
	return s.ProfileAt(ctx, name, viewer, model.FirstPage(model.ChartLength))
}

// ProfileAt is Profile with any page of the ratings.
func (s Store) ProfileAt(
	ctx context.Context, name account.Key, viewer account.ID, chart model.Page,
) (found model.Profile, err error) {
	err = s.db.Read(ctx, func(q *query.Queries) (err error) {
		found, err = s.profile(ctx, q, name, viewer, chart)
		return err
	})
	return found, err
}

func (s Store) profile(
	ctx context.Context, q *query.Queries, name account.Key, viewer account.ID, chart model.Page,
) (model.Profile, error) {
	row, err := q.PlayerByKey(ctx, name)
	if err != nil {
		return model.Profile{}, store.OrMissing(err, model.ErrNotFound)
	}
	if row.Kind == account.Deleted {
		return model.Profile{}, model.ErrNotFound
	}
	blockers, err := q.Blockers(ctx, query.BlockersParams{One: viewer, Another: row.ID})
	if err != nil {
		return model.Profile{}, err
	}
	follows, err := q.Follows(ctx, query.FollowsParams{PlayerID: viewer, OtherID: row.ID})
	if err != nil {
		return model.Profile{}, err
	}
	p := model.Profile{
		Person: s.personOf(row), Joined: store.TimeOf(row.CreatedAt), Away: store.TimeOf(row.AwayUntil),
		Blocked:    slices.Contains(blockers, viewer),
		LiveRating: s.livePersonOf(row).Rating, Followed: follows > 0, Suspended: row.Suspended,
	}
	p.Barred = len(blockers) > 0
	if p.Games, err = results(ctx, q, row.ID, anyone); err != nil {
		return model.Profile{}, err
	}
	if p.Against, err = results(ctx, q, viewer, row.ID); err != nil {
		return model.Profile{}, err
	}
	if p.Ratings, err = pastRatings(ctx, q, row.ID, false, p.Rating, chart); err != nil {
		return model.Profile{}, err
	}
	p.LiveRatings, err = pastRatings(ctx, q, row.ID, true, p.LiveRating, chart)
	return p, err
}

// anyone stands for all of a player's opponents.
const anyone account.ID = 0

// results counts a player's finished games with an opponent by their result.
func results(ctx context.Context, q *query.Queries, player, opponent account.ID) (map[game.SeatStatus]int, error) {
	rows, err := q.ResultCounts(ctx, query.ResultCountsParams{PlayerID: player, OtherID: opponent})
	counts := map[game.SeatStatus]int{}
	for _, row := range rows {
		counts[row.Standing] = int(row.Games)
	}
	return counts, err
}
