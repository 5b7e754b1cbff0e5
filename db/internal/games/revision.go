package games

import (
	"context"
	"fmt"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
)

// Revision looks at a game without loading it. Triggers raise the numbers that it is made of.
func (s Store) Revision(ctx context.Context, id game.ID, reader account.ID) (model.GameRevision, error) {
	ctx, now := store.Uncancelled(ctx), s.db.Now()
	row, err := s.db.Reader.GameRevision(ctx, id)
	if err != nil {
		return model.GameRevision{}, store.OrMissing(err, model.ErrNotFound)
	}
	// A rating grows less certain with each hour that its player is idle, though nothing is written.
	idleHours := func(ratedAt int64) int64 { return int64(now.Sub(time.UnixMilli(ratedAt)) / time.Hour) }
	revision := model.GameRevision{
		Revision: fmt.Sprint(row.Games, row.Players, idleHours(row.ChallengerRatedAt), idleHours(row.AccepterRatedAt)) +
			" " + row.PublicRematch,
		Seated: reader == row.ChallengerID || reader == row.OtherID,
	}
	if revision.Seated || row.Public || row.CompetitionID == "" {
		return revision, nil
	}
	competition := game.Competition{ID: row.CompetitionID, Round: row.Round}
	sees, err := players.SeesCompetition(ctx, s.db.Reader, competition, reader, now)
	revision.Outsider = !sees
	return revision, err
}
