package reviews

import (
	"context"
	"slices"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/rating"
)

// Achievements adds to a player's progress their puzzle rating, and the levels that they have beaten with no odds and
// no help. It reads one row for each level, however many games they have played.
func (s Store) Achievements(
	ctx context.Context, player account.ID, progress account.Progress,
) (model.Achievements, error) {
	found := model.Achievements{Progress: progress}
	if player == 0 {
		return found, nil
	}
	beaten, err := s.db.Reader.BeatenLevels(ctx, player)
	if err != nil {
		return model.Achievements{}, err
	}
	found.Beaten = slices.DeleteFunc(game.Levels(), func(l game.Level) bool { return !slices.Contains(beaten, l) })
	own, err := s.db.Reader.Solver(ctx, player)
	found.PuzzleRating = rating.Rating{Points: own.Rating, Deviation: own.Deviation, Volatility: own.Volatility}
	return found, store.OrMissing(err, nil)
}
