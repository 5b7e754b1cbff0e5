package players

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"zarsiztavla/db/account"
	"zarsiztavla/db/club"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/engine/match"
	"zarsiztavla/engine/rating"
)

// Profile finds a player by name.
func (s Store) Profile(ctx context.Context, name account.Key, viewer account.ID) (club.Profile, error) {
	row, err := s.Reader.PlayerByKey(ctx, name)
	if err != nil || row.Kind == account.Deleted {
		return club.Profile{}, store.OrMissing(cmp.Or(err, store.ErrNotFound), store.ErrNotFound)
	}
	blockers, blockErr := s.Reader.Blockers(ctx, query.BlockersParams{One: viewer, Another: row.ID})
	standings, gamesErr := s.Reader.PlayerStandings(ctx, row.ID)
	against, againstErr := s.Reader.StandingsAgainst(ctx, query.StandingsAgainstParams{PlayerID: viewer, OtherID: row.ID})
	ratings, ratingsErr := s.Reader.RatingsAfter(ctx, row.ID)
	person := s.personOf(row)
	person.Barred = len(blockers) > 0
	return club.Profile{
		Person: person, Joined: store.TimeOf(row.CreatedAt), Away: store.TimeOf(row.AwayUntil), Blocked: slices.Contains(blockers, viewer),
		Games: byStanding(standings), Against: byStanding(against),
		Ratings: store.Map(ratings, func(r query.RatingsAfterRow) club.PastRating {
			return club.PastRating{At: store.TimeOf(r.EndedAt), Points: r.RatingAfter}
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

// activeTime is how long a rated game keeps its players on the leaderboard.
const activeTime = 30 * match.Day

// Leaders lists up to most of the active players by rating, the provisional ones last.
func (s Store) Leaders(ctx context.Context, most int) ([]club.Person, error) {
	since := s.Now().Add(-activeTime).UnixMilli()
	settled, settledErr := s.Reader.Leaders(ctx, query.LeadersParams{Since: since, UpTo: rating.Settled, Most: int64(most)})
	rest, restErr := s.Reader.Leaders(ctx, query.LeadersParams{Since: since, Above: rating.Settled, UpTo: math.MaxInt32, Most: int64(most - len(settled))})
	leaders := store.Map(append(settled, rest...), s.personOf)
	slices.SortFunc(leaders, func(a, b club.Person) int { return b.Rating.Compare(a.Rating) })
	return leaders, errors.Join(settledErr, restErr)
}
