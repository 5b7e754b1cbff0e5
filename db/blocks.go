package db

import (
	"context"
	"errors"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
)

// Why a block, or something between two players, can be refused.
var (
	ErrBlocked     = errors.New("one of you has blocked the other")
	ErrCannotBlock = errors.New("only another person can be blocked")
)

// barred reports whether either of two players has blocked the other.
func barred(ctx context.Context, q *query.Queries, one, another account.ID) (bool, error) {
	blockers, err := q.Blockers(ctx, query.BlockersParams{One: one, Another: another})
	return len(blockers) > 0, err
}

func (t *tx) checkWelcome(ctx context.Context, one, another account.ID) error {
	blocked, err := barred(ctx, t.Queries, one, another)
	if blocked {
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
		for _, kind := range atWill() {
			err = errors.Join(err, t.RetireNoticesFrom(ctx, query.RetireNoticesFromParams{PlayerID: by, OtherID: other, Kind: kind}))
		}
		return err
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
