package moderation

import (
	"context"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/internal/tournaments"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
)

// annul gives a cheat's opponents back the points that they lost. The cheat loses their rank, and their net gain in
// each of the two ratings. The games' results stand, and the cheat is marked in their tournaments.
func (r *ruling) annul(ctx context.Context, t *store.Tx) error {
	since := t.Time().Add(-time.Duration(r.Days) * game.Day)
	counted, err := t.CountedGames(ctx, query.CountedGamesParams{PlayerID: r.Player, Since: since.UnixMilli()})
	if err != nil {
		return err
	}
	if len(counted) == 0 {
		return ErrNoChange
	}
	if err := tournaments.Annul(ctx, t, r.Player, since); err != nil {
		return err
	}
	gained := map[bool]int{}
	for _, g := range counted {
		gained[g.Live] += g.Gain + int(g.Correction)
		if err := t.AnnulSeat(ctx, query.AnnulSeatParams{GameID: g.GameID, Seat: g.Seat}); err != nil {
			return err
		}
		if g.OtherGain < 0 {
			if err := addPoints(ctx, t, g.OtherID, g.Live, -g.OtherGain); err != nil {
				return err
			}
			err := t.SetUncounted(ctx, query.SetUncountedParams{
				GameID: g.GameID, Seat: g.Seat.Other(), Uncounted: game.Annulled,
			})
			if err != nil {
				return err
			}
			if err := t.Tell(ctx, model.Site, model.Refunded, r.Player, g.OtherID); err != nil {
				return err
			}
		}
	}
	for live, points := range gained {
		if err := takeGains(ctx, t, r.Player, live, points); err != nil {
			return err
		}
	}
	r.entry.Amount = len(counted)
	return t.SetRanks(ctx, query.SetRanksParams{ID: r.Player})
}

// takeGains takes back a player's net gain from the annulled games. A net loss is not given back, and is
// shown as a correction on the latest of those games.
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
