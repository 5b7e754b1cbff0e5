package db

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"zarsiztavla/db/account"
	"zarsiztavla/db/club"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/engine/match"
)

// Profile finds a player by name.
func (d *DB) Profile(ctx context.Context, name account.Key, viewer account.ID) (club.Profile, error) {
	row, err := d.readers.PlayerByKey(ctx, name)
	if err != nil || row.Kind == account.Deleted {
		return club.Profile{}, orMissing(cmp.Or(err, ErrNotFound), ErrNotFound)
	}
	blockers, blockErr := d.readers.Blockers(ctx, query.BlockersParams{One: viewer, Another: row.ID})
	games, gamesErr := d.readers.PlayerStandings(ctx, row.ID)
	against, againstErr := d.readers.StandingsAgainst(ctx, query.StandingsAgainstParams{PlayerID: viewer, OtherID: row.ID})
	ratings, ratingsErr := d.readers.RatingsAfter(ctx, row.ID)
	person := d.personOf(row)
	person.Barred = len(blockers) > 0
	return club.Profile{
		Person: person, Joined: timeOf(row.CreatedAt), Away: timeOf(row.AwayUntil), Blocked: slices.Contains(blockers, viewer),
		Games: byStanding(games), Against: byStanding(against),
		Ratings: each(ratings, func(r query.RatingsAfterRow) club.PastRating {
			return club.PastRating{At: timeOf(r.EndedAt), Points: r.RatingAfter}
		}),
	}, errors.Join(blockErr, gamesErr, againstErr, ratingsErr)
}

func byStanding[R query.PlayerStandingsRow | query.StandingsAgainstRow](rows []R) map[match.Standing]int {
	counts := map[match.Standing]int{}
	for _, given := range rows {
		row := query.PlayerStandingsRow(given)
		counts[row.Standing] = int(row.Games)
	}
	return counts
}
