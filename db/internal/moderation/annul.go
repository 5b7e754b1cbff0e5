package moderation

import (
	"cmp"
	"context"
	"errors"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/internal/tournaments"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
)

// annul gives a cheat's opponents back the points that they lost, and takes from the cheat their rank
// and what they have gained in all at each pace. The results stand, and the cheat is marked in their tournaments.
func (r *ruling) annul(ctx context.Context, t *store.Tx) error {
	since := t.Time().Add(-time.Duration(r.Days) * game.Day)
	counted, err := t.CountedGames(ctx, query.CountedGamesParams{PlayerID: r.Player, Since: since.UnixMilli()})
	if err != nil || len(counted) == 0 {
		return cmp.Or(err, ErrNoChange)
	}
	if err := tournaments.Annul(ctx, t, r.Player, since); err != nil {
		return err
	}
	gained := map[bool]int{}
	for _, g := range counted {
		gained[g.Live] += g.Gain + int(g.Correction)
		err = errors.Join(err, t.AnnulSeat(ctx, query.AnnulSeatParams{GameID: g.GameID, Seat: g.Seat}))
		if g.OtherGain < 0 {
			err = errors.Join(err,
				addPoints(ctx, t, g.OtherID, g.Live, -g.OtherGain),
				t.SetUncounted(ctx, query.SetUncountedParams{GameID: g.GameID, Seat: g.Seat.Other(), Uncounted: game.Annulled}),
				t.Tell(ctx, model.Site, model.Refunded, r.Player, g.OtherID),
			)
		}
	}
	for live, points := range gained {
		err = errors.Join(err, takeGains(ctx, t, r.Player, live, points))
	}
	r.entry.Amount = len(counted)
	return errors.Join(err, t.SetRanks(ctx, query.SetRanksParams{ID: r.Player}))
}

// takeGains takes back what annulled games have gained in all. If that is a loss it stands, and the latest of them shows it.
func takeGains(ctx context.Context, t *store.Tx, player account.ID, live bool, gained int) error {
	if gained > 0 {
		return addPoints(ctx, t, player, live, -gained)
	}
	return t.CorrectLatestGame(ctx, query.CorrectLatestGameParams{
		PlayerID: player, Live: live, Uncounted: game.Annulled, Correction: int64(gained),
	})
}

func addPoints(ctx context.Context, t *store.Tx, player account.ID, live bool, points int) error {
	if live {
		return t.AddRatings(ctx, query.AddRatingsParams{ID: player, LiveRating: float64(points)})
	}
	return t.AddRatings(ctx, query.AddRatingsParams{ID: player, Rating: float64(points)})
}
