package games

import (
	"context"
	"slices"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/policy"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/rating"
)

func fieldIsFull(ctx context.Context, t *store.Tx, live bool) (bool, error) {
	wanted := query.SomeRankedParams{Since: t.Now - policy.ActiveTime.Milliseconds(), Most: model.FullField}
	var ranked []account.ID
	var err error
	if live {
		ranked, err = t.SomeLiveRanked(ctx, query.SomeLiveRankedParams(wanted))
	} else {
		ranked, err = t.SomeRanked(ctx, wanted)
	}
	return len(ranked) == model.FullField, err
}

// awardRanks ranks each waiting player who has earned it. A new rank may earn one for that player's unranked
// opponents, so they are checked in turn.
func awardRanks(ctx context.Context, t *store.Tx, waiting []account.ID, live, full bool) error {
	for ; len(waiting) > 0; waiting = waiting[1:] {
		met, err := awardRank(ctx, t, waiting[0], live, full)
		if err != nil {
			return err
		}
		for _, m := range met {
			if !m.Opponent.Ranked && !slices.Contains(waiting, m.Opponent.ID) {
				waiting = append(waiting, m.Opponent.ID)
			}
		}
	}
	return nil
}

var scores = map[game.SeatStatus]float64{game.Won: 1, game.Drew: 0.5}

// awardRank returns the player's meetings if it has given them a rank.
func awardRank(ctx context.Context, t *store.Tx, id account.ID, live, full bool) ([]policy.Meeting, error) {
	row, err := t.PlayerByID(ctx, id)
	if err != nil {
		return nil, err
	}
	if row.Kind != account.Member {
		return nil, nil
	}
	rows, err := t.Meetings(ctx, query.MeetingsParams{PlayerID: id, Live: live})
	if err != nil {
		return nil, err
	}
	player, met := ratedOf(t, row, live), store.Map(rows, func(m query.MeetingsRow) policy.Meeting {
		return policy.Meeting{Opponent: ratedOf(t, m.Player, live), Score: scores[m.Standing]}
	})
	first, earned := policy.Rank(player, met, full)
	if !earned {
		return nil, nil
	}
	ranks := query.SetRanksParams{ID: id, Ranked: row.Ranked || !live, LiveRanked: row.LiveRanked || live}
	if err := t.SetRanks(ctx, ranks); err != nil {
		return nil, err
	}
	return met, reseed(ctx, t, player, live, first)
}

// reseed lowers a newly ranked player's rating to the one that policy.Rank gave them. The change is shown on their
// latest game.
func reseed(ctx context.Context, t *store.Tx, player policy.Rated, live bool, first rating.Rating) error {
	correction := first.Whole() - player.Rating.Whole()
	if correction >= 0 {
		return nil
	}
	if err := setRating(ctx, t, player.ID, live, first); err != nil {
		return err
	}
	shown := query.CorrectLatestGameParams{PlayerID: player.ID, Live: live, Correction: int64(correction)}
	if err := t.CorrectLatestGame(ctx, shown); err != nil {
		return err
	}
	return t.Tell(ctx, model.Site, model.Reseeded, 0, player.ID)
}
