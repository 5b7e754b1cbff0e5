package reviews

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/review"
)

// blunderGames is how many of a player's latest games are searched for blunders.
const blunderGames = 30

func keyOf(b model.Blunder) string { return fmt.Sprint(b.Game, " ", b.Ply) }

// Blunders lists the blunders in a player's latest games that they have not yet practised, newest game first.
func (s Store) Blunders(ctx context.Context, player account.ID) (found []model.Blunder, _ error) {
	rows, err := s.db.Reader.LatestReviews(ctx, query.LatestReviewsParams{PlayerID: player, Limit: blunderGames})
	if err != nil {
		return nil, err
	}
	for _, g := range rows {
		verdicts, err := ReadVerdicts(cmp.Or(g.Earlier, g.Verdicts))
		if err != nil {
			return nil, store.Damaged("review", err)
		}
		for ply := int(g.Seat ^ g.FirstSeat); ply < len(verdicts); ply += 2 {
			if verdicts[ply].Mark() != review.Blunder {
				continue
			}
			b := model.Blunder{Game: g.PublicID, Ply: ply + 1}
			_, err := s.db.Reader.Try(ctx, query.TryParams{PlayerID: player, Exercise: keyOf(b)})
			if errors.Is(err, sql.ErrNoRows) {
				found = append(found, b)
			} else if err != nil {
				return nil, err
			}
		}
	}
	return found, nil
}

// MendBlunder notes that a player has retried a blunder and found a good turn, or has seen the answer.
func (s Store) MendBlunder(ctx context.Context, player account.ID, b model.Blunder) error {
	return s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		return t.AddTry(ctx, query.AddTryParams{PlayerID: player, Exercise: keyOf(b)})
	})
}
