package players

import (
	"context"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
)

// NamelessKey makes a key for a player who has no name of their own. It contains a space, so no typed name can match
// it.
func NamelessKey() account.Key { return account.Key("nameless " + store.NewID()) }

// AddGuest makes a player who has no account.
func AddGuest(ctx context.Context, t *store.Tx) (account.ID, error) {
	return t.AddGuest(ctx, query.AddGuestParams{Name: account.GuestName, NameKey: NamelessKey(), CreatedAt: t.Now})
}

// NameGuest gives a guest a nickname. If the ID is zero, it first makes a new guest. A guest who already has a nickname
// may leave it empty.
func NameGuest(ctx context.Context, t *store.Tx, guest account.ID, nickname string) (account.ID, error) {
	row, err := t.PlayerByID(ctx, guest)
	if _, named := row.Name.Nickname(); store.OrMissing(err, nil) != nil || named && nickname == "" {
		return guest, err
	}
	name, key, err := account.NewNickname(nickname)
	if err != nil {
		return 0, err
	}
	key += " " + account.Key(store.NewID()) // many may have one nickname, and no member is found by it
	if guest == 0 {
		return t.AddGuest(ctx, query.AddGuestParams{Name: name, NameKey: key, CreatedAt: t.Now})
	}
	return guest, t.NameGuest(ctx, query.NameGuestParams{ID: guest, Name: name, NameKey: key})
}
