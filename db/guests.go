package db

import (
	"context"
	"errors"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
)

// namelessKey has a space in it, which no typed name has.
func namelessKey() account.Key { return account.Key("nameless " + newID()) }

func (t *tx) addGuest(ctx context.Context) (account.ID, error) {
	return t.AddGuest(ctx, query.AddGuestParams{Name: account.GuestName, NameKey: namelessKey(), CreatedAt: t.now})
}

// AdoptGuest gives a guest's games to the account that the guest has signed in to.
func (d *DB) AdoptGuest(ctx context.Context, guest, heir account.ID) error {
	return d.write(ctx, func(ctx context.Context, t *tx) error {
		t.concern(guest, heir)
		return errors.Join(
			t.MoveSeats(ctx, query.MoveSeatsParams{Guest: guest, Heir: heir}),
			t.MoveNotices(ctx, query.MoveNoticesParams{Guest: guest, Heir: heir}),
			t.MoveImports(ctx, query.MoveImportsParams{Guest: guest, Heir: heir}),
		)
	})
}
