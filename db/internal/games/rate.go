package games

import (
	"context"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/policy"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/rating"
)

// rate changes the players' ratings, in the commit that ends a rated game or match.
func rate(ctx context.Context, t *store.Tx, g Stored, end game.State) error {
	if !end.ChangesRatings() {
		return nil
	}
	rated, err := g.rated(ctx, t, end)
	if err != nil {
		return err
	}
	var unranked []account.ID
	for _, seat := range game.Seats() {
		own, other := rated.Players[seat], rated.Players[seat.Other()]
		if why := rated.Uncounted(seat); why != "" {
			if err := t.SetUncounted(ctx, query.SetUncountedParams{GameID: g.ID, Seat: seat, Uncounted: why}); err != nil {
				return err
			}
			continue
		}
		after := own.Rating.After(rating.Result{Opponent: other.Rating, Score: end.Score(seat)})
		if err := setRating(ctx, t, own.ID, end.IsLive(), after); err != nil {
			return err
		}
		err := t.RateSeat(ctx, query.RateSeatParams{
			GameID: g.ID, Seat: seat, RatingAfter: after.Whole(), Gain: after.Whole() - own.Rating.Whole(),
		})
		if err != nil {
			return err
		}
		if !own.Ranked {
			unranked = append(unranked, own.ID)
		}
	}
	return awardRanks(ctx, t, unranked, end.IsLive(), rated.Full)
}

func (g Stored) rated(ctx context.Context, t *store.Tx, end game.State) (policy.RatedGame, error) {
	match, err := g.MatchGames(ctx, t.Queries)
	if err != nil {
		return policy.RatedGame{}, err
	}
	recent, err := t.CountRecentMeetings(ctx, query.CountRecentMeetingsParams{
		PlayerID: g.Player(game.Challenger), OtherID: g.Player(game.Accepter),
		Since: t.Now - (game.PairDays * game.Day).Milliseconds(),
	})
	if err != nil {
		return policy.RatedGame{}, err
	}
	full, err := fieldIsFull(ctx, t, end.IsLive())
	if err != nil {
		return policy.RatedGame{}, err
	}
	rated := policy.RatedGame{Turns: end.Ply, Recent: int(recent), Full: full}
	for _, part := range match {
		if part.ID != g.ID {
			rated.Turns += part.Ply
		}
	}
	// The players are read afresh, since another game that ends in this commit may have changed their ratings.
	for _, seat := range game.Seats() {
		row, err := t.PlayerByID(ctx, g.Player(seat))
		if err != nil {
			return policy.RatedGame{}, err
		}
		rated.Players[seat] = ratedOf(t, row, end.IsLive())
	}
	return rated, nil
}

func ratedOf(t *store.Tx, row query.Player, live bool) policy.Rated {
	person := players.PersonOf(row, live, t.Time())
	return policy.Rated{ID: row.ID, Rating: person.Rating, Bot: row.Bot, Ranked: !person.Unranked}
}

func setRating(ctx context.Context, t *store.Tx, player account.ID, live bool, to rating.Rating) error {
	row := query.SetRatingParams{
		ID: player, Rating: to.Points, Deviation: to.Deviation, Volatility: to.Volatility, RatedAt: t.Now,
	}
	if live {
		return t.SetLiveRating(ctx, query.SetLiveRatingParams(row))
	}
	return t.SetRating(ctx, row)
}
