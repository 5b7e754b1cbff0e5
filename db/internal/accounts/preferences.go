package accounts

import (
	"context"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
)

// SetPreferences replaces a player's preferences.
func (s Store) SetPreferences(ctx context.Context, id account.ID, chosen account.Preferences) error {
	return s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		row, err := t.PlayerByID(ctx, id)
		if err != nil || row.Preferences == chosen.String() {
			return err
		}
		t.WakePlayers(id)
		return t.SetPreferences(ctx, query.SetPreferencesParams{ID: id, Preferences: chosen.String()})
	})
}

// AddProgress adds to what a player has solved.
func (s Store) AddProgress(ctx context.Context, id account.ID, more account.Progress) error {
	if caller, _ := store.CallerOf(ctx); caller.Ahead { // The reply to a turn is waiting for this.
		ctx = store.Urgently(ctx)
	}
	return s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		row, err := t.PlayerByID(ctx, id)
		if err != nil {
			return err
		}
		return t.SetProgress(ctx, query.SetProgressParams{
			ID: id, Progress: account.RestoreProgress(row.Progress).And(more).String(),
		})
	})
}
