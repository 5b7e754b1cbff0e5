package db

import (
	"context"
	"errors"

	"zarsiztavla/db/account"
	"zarsiztavla/db/club"
	"zarsiztavla/db/internal/query"
)

// Why a block, or something between two players, can be refused.
var (
	ErrBlocked     = errors.New("one of you has blocked the other")
	ErrCannotBlock = errors.New("only another person can be blocked")
)

func (t *tx) checkWelcome(ctx context.Context, one, another account.ID) error {
	blockers, err := t.Blockers(ctx, query.BlockersParams{One: one, Another: another})
	if err == nil && len(blockers) > 0 {
		return ErrBlocked
	}
	return err
}

// Block ends the challenges and the chat between two players, and keeps them from
// being paired. Their games go on.
func (d *DB) Block(ctx context.Context, by account.ID, name account.Key) error {
	return d.changeBlock(ctx, by, name, func(ctx context.Context, t *tx, other account.ID) error {
		if err := t.AddBlock(ctx, query.AddBlockParams{PlayerID: by, OtherID: other}); err != nil {
			return err
		}
		err := t.endChallenges(ctx, by, func(with account.ID) bool { return with == other })
		return errors.Join(err, t.RetireNoticesFrom(ctx, query.RetireNoticesFromParams{PlayerID: by, OtherID: other, Kind: club.Chat}))
	})
}

// Unblock undoes Block.
func (d *DB) Unblock(ctx context.Context, by account.ID, name account.Key) error {
	return d.changeBlock(ctx, by, name, func(ctx context.Context, t *tx, other account.ID) error {
		return t.DeleteBlock(ctx, query.DeleteBlockParams{PlayerID: by, OtherID: other})
	})
}

func (d *DB) changeBlock(ctx context.Context, by account.ID, name account.Key, change func(context.Context, *tx, account.ID) error) error {
	return d.write(ctx, func(ctx context.Context, t *tx) error {
		other, err := t.PlayerByKey(ctx, name)
		if err != nil {
			return orMissing(err, ErrNotFound)
		}
		if other.ID == by || other.Kind != account.Member {
			return ErrCannotBlock
		}
		t.concern(by, other.ID)
		return change(ctx, t, other.ID)
	})
}

// Blocked lists those whom a player has blocked.
func (d *DB) Blocked(ctx context.Context, by account.ID) ([]account.Name, error) {
	return d.readers.BlockedNames(ctx, by)
}
