package moderation

import (
	"cmp"
	"context"
	"errors"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/club"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/engine/match"
)

// annul gives a cheat's opponents back the points that they lost, and takes from the cheat their rank
// and what they have gained in all at each pace. The results stand.
func (r *ruling) annul(ctx context.Context, t *store.Tx) error {
	since := t.Time().Add(-time.Duration(r.Days) * match.Day)
	counted, err := t.CountedGames(ctx, query.CountedGamesParams{PlayerID: r.Player, Since: since.UnixMilli()})
	if err != nil || len(counted) == 0 {
		return cmp.Or(err, ErrNoChange)
	}
	gained := map[bool]int{}
	for _, g := range counted {
		gained[g.Live] += g.Gain
		err = errors.Join(err, t.SetUncounted(ctx, query.SetUncountedParams{GameID: g.GameID, Seat: g.Seat, Uncounted: match.Annulled}))
		if g.OtherGain < 0 {
			err = errors.Join(err,
				addPoints(ctx, t, g.OtherID, g.Live, -g.OtherGain),
				t.SetUncounted(ctx, query.SetUncountedParams{GameID: g.GameID, Seat: g.Seat.Other(), Uncounted: match.Annulled}),
				t.Tell(ctx, club.Site, club.Refunded, r.Player, g.OtherID),
			)
		}
	}
	for live, points := range gained {
		err = errors.Join(err, addPoints(ctx, t, r.Player, live, -max(points, 0)))
	}
	r.entry.Amount = len(counted)
	return errors.Join(err, t.SetRanks(ctx, query.SetRanksParams{ID: r.Player}))
}

func addPoints(ctx context.Context, t *store.Tx, player account.ID, live bool, points int) error {
	if live {
		return t.AddRatings(ctx, query.AddRatingsParams{ID: player, LiveRating: float64(points)})
	}
	return t.AddRatings(ctx, query.AddRatingsParams{ID: player, Rating: float64(points)})
}
