package accounts

import (
	"context"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/challenges"
	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/policy"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
)

// Block ends the challenges, the following and the chat between two players, and keeps the lobby from
// pairing them. Their games go on.
func (s Store) Block(ctx context.Context, by account.ID, name account.Key) error {
	return s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		other, err := otherMember(ctx, t, by, name)
		if err != nil {
			return err
		}
		return block(ctx, t, by, other)
	})
}

// BlockOpponent is Block for the other player of a game, who may be a guest and so have no name to go by.
func (s Store) BlockOpponent(ctx context.Context, id game.ID, by account.ID) error {
	return s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		g, seat, err := games.LoadSeat(ctx, t.Queries, id, by)
		if err != nil {
			return err
		}
		other, err := t.PlayerByID(ctx, g.Player(seat.Other()))
		if err != nil {
			return err
		}
		if other.Kind != account.Member && other.Kind != account.Guest {
			return players.ErrCannotBlock
		}
		return block(ctx, t, by, other.ID)
	})
}

func block(ctx context.Context, t *store.Tx, by, other account.ID) error {
	t.WakePlayers(by, other)
	if err := t.AddBlock(ctx, query.AddBlockParams{PlayerID: by, OtherID: other}); err != nil {
		return err
	}
	if err := challenges.EndAll(ctx, t, by, func(with account.ID) bool { return with == other }); err != nil {
		return err
	}
	for _, follow := range []query.DeleteFollowParams{{PlayerID: by, OtherID: other}, {PlayerID: other, OtherID: by}} {
		if err := t.DeleteFollow(ctx, follow); err != nil {
			return err
		}
		seeks := query.RetireNoticesFromParams{PlayerID: follow.PlayerID, OtherID: follow.OtherID, Kind: model.Sought}
		if err := t.RetireNoticesFrom(ctx, seeks); err != nil {
			return err
		}
	}
	for _, kind := range policy.Blockable() {
		err := t.RetireNoticesFrom(ctx, query.RetireNoticesFromParams{PlayerID: by, OtherID: other, Kind: kind})
		if err != nil {
			return err
		}
	}
	return nil
}

// moveBlocks moves other players' blocks on a guest to the account that the guest has signed in to.
func moveBlocks(ctx context.Context, t *store.Tx, guest, heir account.ID) error {
	blockers, err := t.BlockersOf(ctx, guest)
	if err != nil {
		return err
	}
	for _, by := range blockers {
		if by == heir {
			continue
		}
		if err := block(ctx, t, by, heir); err != nil {
			return err
		}
	}
	return t.EraseBlocks(ctx, guest)
}

// Unblock undoes Block.
func (s Store) Unblock(ctx context.Context, by account.ID, name account.Key) error {
	return s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		other, err := otherMember(ctx, t, by, name)
		if err != nil {
			return err
		}
		return unblock(ctx, t, by, other)
	})
}

// LiftBlock is Unblock for anyone whom Blocked lists. For anyone else it changes nothing.
func (s Store) LiftBlock(ctx context.Context, by, other account.ID) error {
	return s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error { return unblock(ctx, t, by, other) })
}

func unblock(ctx context.Context, t *store.Tx, by, other account.ID) error {
	lifted, err := t.DeleteBlock(ctx, query.DeleteBlockParams{PlayerID: by, OtherID: other})
	if lifted > 0 {
		t.WakePlayers(by, other)
	}
	return err
}

// otherMember finds a member by name, for a player who wants to block or unblock them.
func otherMember(ctx context.Context, t *store.Tx, by account.ID, name account.Key) (account.ID, error) {
	other, err := t.PlayerByKey(ctx, name)
	if err != nil {
		return 0, store.OrMissing(err, model.ErrNotFound)
	}
	if other.ID == by || other.Kind != account.Member {
		return 0, players.ErrCannotBlock
	}
	return other.ID, nil
}

// Blocked lists those whom a player has blocked. Each has only an ID and a name.
func (s Store) Blocked(ctx context.Context, by account.ID) ([]model.Person, error) {
	rows, err := s.db.Reader.BlockedBy(ctx, by)
	return store.Map(rows, func(row query.BlockedByRow) model.Person {
		return model.Person{ID: row.ID, Name: row.Name}
	}), err
}
