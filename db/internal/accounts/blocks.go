package accounts

import (
	"context"
	"errors"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/challenges"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/policy"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
)

// Block ends the challenges, the following and the chat between two players, and keeps them from
// being paired. Their games go on.
func (s Store) Block(ctx context.Context, by account.ID, name account.Key) error {
	return s.changeBlock(ctx, by, name, func(ctx context.Context, t *store.Tx, other account.ID) error {
		if err := t.AddBlock(ctx, query.AddBlockParams{PlayerID: by, OtherID: other}); err != nil {
			return err
		}
		err := errors.Join(
			challenges.EndAll(ctx, t, by, func(with account.ID) bool { return with == other }),
			t.DeleteFollow(ctx, query.DeleteFollowParams{PlayerID: by, OtherID: other}),
			t.DeleteFollow(ctx, query.DeleteFollowParams{PlayerID: other, OtherID: by}),
		)
		for _, kind := range policy.Blockable() {
			err = errors.Join(err, t.RetireNoticesFrom(ctx, query.RetireNoticesFromParams{PlayerID: by, OtherID: other, Kind: kind}))
		}
		return err
	})
}

// Unblock undoes Block.
func (s Store) Unblock(ctx context.Context, by account.ID, name account.Key) error {
	return s.changeBlock(ctx, by, name, func(ctx context.Context, t *store.Tx, other account.ID) error {
		return t.DeleteBlock(ctx, query.DeleteBlockParams{PlayerID: by, OtherID: other})
	})
}

func (s Store) changeBlock(ctx context.Context, by account.ID, name account.Key, change func(context.Context, *store.Tx, account.ID) error) error {
	return s.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		other, err := t.PlayerByKey(ctx, name)
		if err != nil {
			return store.OrMissing(err, store.ErrNotFound)
		}
		if other.ID == by || other.Kind != account.Member {
			return players.ErrCannotBlock
		}
		t.WakePlayers(by, other.ID)
		return change(ctx, t, other.ID)
	})
}

// Blocked lists those whom a player has blocked.
func (s Store) Blocked(ctx context.Context, by account.ID) ([]account.Name, error) {
	return s.Reader.BlockedNames(ctx, by)
}
