package players

import (
	"context"
	"slices"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/rating"
)

// Profile finds a player by name.
func (s Store) Profile(ctx context.Context, name account.Key, viewer account.ID) (model.Profile, error) {
	row, err := s.db.Reader.PlayerByKey(ctx, name)
	if err != nil {
		return model.Profile{}, store.OrMissing(err, model.ErrNotFound)
	}
	if row.Kind == account.Deleted {
		return model.Profile{}, model.ErrNotFound
	}
	blockers, err := s.db.Reader.Blockers(ctx, query.BlockersParams{One: viewer, Another: row.ID})
	if err != nil {
		return model.Profile{}, err
	}
	standings, err := s.db.Reader.PlayerStandings(ctx, row.ID)
	if err != nil {
		return model.Profile{}, err
	}
	against, err := s.db.Reader.StandingsAgainst(ctx, query.StandingsAgainstParams{PlayerID: viewer, OtherID: row.ID})
	if err != nil {
		return model.Profile{}, err
	}
	ratings, err := s.db.Reader.RatingChanges(ctx, row.ID)
	if err != nil {
		return model.Profile{}, err
	}
	follows, err := s.db.Reader.Follows(ctx, query.FollowsParams{PlayerID: viewer, OtherID: row.ID})
	if err != nil {
		return model.Profile{}, err
	}
	person := s.personOf(row)
	person.Barred = len(blockers) > 0
	return model.Profile{
		Person: person, Joined: store.TimeOf(row.CreatedAt), Away: store.TimeOf(row.AwayUntil),
		Blocked: slices.Contains(blockers, viewer),
		Games:   countByStatus(standings), Against: countByStatus(against),
		Ratings: pastRatings(ratings, false), LiveRatings: pastRatings(ratings, true),
		LiveRating: s.livePersonOf(row).Rating, Followed: follows > 0, Suspended: row.Suspended,
	}, nil
}

// pastRatings adds up the changes that the games show, so that the chart agrees with them.
func pastRatings(rows []query.RatingChangesRow, live bool) (past []model.PastRating) {
	points := rating.New().Whole()
	for _, r := range rows {
		if r.Live == live {
			points += r.Gain + int(r.Correction)
			past = append(past, model.PastRating{At: store.TimeOf(r.EndedAt), Points: points})
		}
	}
	return past
}

func countByStatus[R query.PlayerStandingsRow | query.StandingsAgainstRow](rows []R) map[game.SeatStatus]int {
	counts := map[game.SeatStatus]int{}
	for _, given := range rows {
		row := query.PlayerStandingsRow(given)
		counts[row.Standing] = int(row.Games)
	}
	return counts
}
