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

// NameGuest gives a guest a nickname, and makes a new one if the ID is zero. One who has a
// nickname need not give it again.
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

// AdoptGuest gives a guest's games to the account that the guest has signed in to,
// except those against that account, and with them the reports about the guest. A bot and a
// suspended player get no games.
func (s Store) AdoptGuest(ctx context.Context, guest, heir account.ID) error {
	return s.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		row, err := t.PlayerByID(ctx, heir)
		if err := errors.Join(err, t.MoveReports(ctx, query.MoveReportsParams{Guest: guest, Heir: heir})); err != nil || row.Bot || row.Suspended {
			return err
		}
		t.WakePlayers(guest, heir)
		return errors.Join(
			t.MoveSeats(ctx, query.MoveSeatsParams{Guest: guest, Heir: heir}),
			t.MoveNotices(ctx, query.MoveNoticesParams{Guest: guest, Heir: heir}),
			t.MoveNoticesAbout(ctx, query.MoveNoticesAboutParams{Guest: guest, Heir: heir}),
			t.MoveChallengesBy(ctx, query.MoveChallengesByParams{Guest: guest, Heir: heir}),
			t.MoveChallengesTo(ctx, query.MoveChallengesToParams{Guest: store.Nullable(guest), Heir: store.Nullable(heir)}),
			t.MoveImports(ctx, query.MoveImportsParams{Guest: guest, Heir: heir}),
			t.MoveTries(ctx, query.MoveTriesParams{Guest: guest, Heir: heir}),
		)
	})
}
