package db

import (
	"context"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/challenges"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
)

// Pairing is a game that has begun or, if Game is empty, a challenge that waits.
type Pairing struct {
	Game      game.ID
	Challenge model.ChallengeID
}

// Rematch offers the opponent of a finished game another on the same terms, or
// accepts their offer.
func (d *DB) Rematch(ctx context.Context, id game.ID, by account.ID) (Pairing, error) {
	return d.pair(ctx, func(ctx context.Context, t *store.Tx) (challenges.Pairing, error) {
		return challenges.Rematch(ctx, t, id, by, false)
	})
}

// TournamentRematch is Rematch under Tournament rules. It can also be offered in a game that
// has stalled, which goes on.
func (d *DB) TournamentRematch(ctx context.Context, id game.ID, by account.ID) (Pairing, error) {
	return d.pair(ctx, func(ctx context.Context, t *store.Tx) (challenges.Pairing, error) {
		return challenges.Rematch(ctx, t, id, by, true)
	})
}

// Seek takes the listed challenge on those terms that is nearest the player's
// rating, or else lists one.
func (d *DB) Seek(ctx context.Context, by account.ID, terms game.Terms) (Pairing, error) {
	return d.pair(ctx, func(ctx context.Context, t *store.Tx) (challenges.Pairing, error) {
		return challenges.Seek(ctx, t, by, terms, false)
	})
}

// SeekAny is Seek for a live game, by a player who would also take another unrated one with a usual clock.
func (d *DB) SeekAny(ctx context.Context, by account.ID, terms game.Terms) (Pairing, error) {
	return d.pair(ctx, func(ctx context.Context, t *store.Tx) (challenges.Pairing, error) {
		return challenges.Seek(ctx, t, by, terms, true)
	})
}

// Attend notes whether the page of a player's live seek is still open. The Pairing is empty once
// the seek has come to nothing.
func (d *DB) Attend(ctx context.Context, id model.ChallengeID, by account.ID, there bool) (Pairing, error) {
	return d.pair(ctx, func(ctx context.Context, t *store.Tx) (challenges.Pairing, error) {
		return challenges.Attend(ctx, t, id, by, there)
	})
}

func (d *DB) pair(ctx context.Context, work func(context.Context, *store.Tx) (challenges.Pairing, error)) (Pairing, error) {
	found, err := store.Written(ctx, d.core, work)
	return Pairing(found), err
}
