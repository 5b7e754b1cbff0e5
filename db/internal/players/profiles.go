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
	follows, followErr := s.Reader.Follows(ctx, query.FollowsParams{PlayerID: viewer, OtherID: row.ID})
	person := s.personOf(row)
	person.Barred = len(blockers) > 0
	return club.Profile{
		Person: person, Joined: store.TimeOf(row.CreatedAt), Away: store.TimeOf(row.AwayUntil), Blocked: slices.Contains(blockers, viewer),
		Games: byStanding(standings), Against: byStanding(against),
		Ratings: pastRatings(ratings, false), LiveRatings: pastRatings(ratings, true), LiveRating: s.livePersonOf(row).Rating, Followed: follows > 0,
	}, errors.Join(blockErr, gamesErr, againstErr, ratingsErr, followErr)
}

func pastRatings(rows []query.RatingsAfterRow, live bool) (past []club.PastRating) {
	for _, r := range rows {
		if r.Live == live {
			past = append(past, club.PastRating{At: store.TimeOf(r.EndedAt), Points: r.RatingAfter})
		}
	}
	return past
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

// Leaders lists up to most of the active players by rating, the unranked ones last.
func (s Store) Leaders(ctx context.Context, most int) ([]club.Person, error) {
	return s.leaders(ctx, most, s.Reader.Leaders, s.personOf)
}

// LiveLeaders is Leaders for live games.
func (s Store) LiveLeaders(ctx context.Context, most int) ([]club.Person, error) {
	return s.leaders(ctx, most, func(ctx context.Context, p query.LeadersParams) ([]query.Player, error) {
		return s.Reader.LiveLeaders(ctx, query.LiveLeadersParams(p))
	}, s.livePersonOf)
}

func (s Store) leaders(ctx context.Context, most int, find func(context.Context, query.LeadersParams) ([]query.Player, error), read func(query.Player) club.Person) ([]club.Person, error) {
	since := s.Now().Add(-activeTime).UnixMilli()
	ranked, rankedErr := find(ctx, query.LeadersParams{Since: since, Fewest: club.RankOpponents, Below: math.MaxInt32, Most: int64(most)})
	rest, restErr := find(ctx, query.LeadersParams{Since: since, Below: club.RankOpponents, Most: int64(most - len(ranked))})
	return store.Map(append(ranked, rest...), read), errors.Join(rankedErr, restErr)
}
