package tournaments

import (
	"context"

	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/engine/tournament"
)

// forfeitBusy decides a pairing against whoever is in another live game, which goes on.
func (e *stored) forfeitBusy(ctx context.Context, t *store.Tx, round, board int) error {
	seeds := e.Play.Rounds[round-1][board].Players
	first, second := e.Entrants[seeds[0]].ID, e.Entrants[seeds[1]].ID
	busy, err := games.Busy(ctx, t, first, second)
	if err != nil {
		return err
	}
	result := tournament.FirstWins
	if len(busy) == 2 {
		result = tournament.BothLose
	} else if busy[0] == first {
		result = tournament.SecondWins
	}
	return e.decide(ctx, t, round, board, result, true)
}
