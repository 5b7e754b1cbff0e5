package games

import (
	"context"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
)

// QueueReview has a game or an import reviewed, out of a player's share of the engine. One that is wanted goes first.
func QueueReview(ctx context.Context, t *store.Tx, id game.ID, player account.ID, wanted bool) error {
	t.Wake(model.ReviewerTopic)
	row := query.QueueReviewParams{ID: id, PlayerID: player, Wanted: wanted, QueuedAt: t.Now}
	if wanted {
		row.OpenedAt = t.Now
	}
	return t.QueueReview(ctx, row)
}

const computerJob = "computer"

// saveComputerJob keeps a job for as long as the game waits for the computer.
func saveComputerJob(ctx context.Context, t *store.Tx, g Stored, change game.Change) error {
	switch {
	case g.Level() == 0:
		return nil
	case change.Awaits(game.Accepter):
		t.Wake(model.ComputerTopic)
		return t.AddJob(ctx, query.AddJobParams{Kind: computerJob, GameID: g.ID, DueAt: t.Now})
	default:
		return t.DeleteJob(ctx, query.DeleteJobParams{Kind: computerJob, GameID: g.ID})
	}
}

// ComputerJobs lists the games that wait for the computer, the longest waiting first.
func (s Store) ComputerJobs(ctx context.Context) ([]game.ID, error) {
	return s.db.Reader.DueJobs(ctx, computerJob)
}
