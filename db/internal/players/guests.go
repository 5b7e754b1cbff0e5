package players

import (
	"context"
	"errors"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
)

// NamelessKey has a space in it, which no typed name has.
func NamelessKey() account.Key { return account.Key("nameless " + store.NewID()) }

// AddGuest makes a player who has no account.
func AddGuest(ctx context.Context, t *store.Tx) (account.ID, error) {
	return t.AddGuest(ctx, query.AddGuestParams{Name: account.GuestName, NameKey: NamelessKey(), CreatedAt: t.Now})
}

// AdoptGuest gives a guest's games to the account that the guest has signed in to.
func (s Store) AdoptGuest(ctx context.Context, guest, heir account.ID) error {
	return s.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		t.WakePlayers(guest, heir)
		return errors.Join(
			t.MoveSeats(ctx, query.MoveSeatsParams{Guest: guest, Heir: heir}),
			t.MoveNotices(ctx, query.MoveNoticesParams{Guest: guest, Heir: heir}),
			t.MoveImports(ctx, query.MoveImportsParams{Guest: guest, Heir: heir}),
		)
	})
}
