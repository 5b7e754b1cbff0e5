package db

import (
	"context"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/accounts"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/store"
)

// Proof is a player whose password has been checked.
type Proof struct {
	ID   account.ID
	hash account.PasswordHash
}

// Recheck fails if the password has changed since the Proof was made. Call it after storing a sign-in, because
// a change of password ends only the sign-ins that have been stored by then.
func (d *DB) Recheck(ctx context.Context, p Proof) error {
	row, err := d.core.Reader.PlayerByID(ctx, p.ID)
	if err == nil && row.PasswordHash != p.hash {
		return accounts.ErrWrongSignIn
	}
	return err
}

// Authenticate finds the player with this name and password.
func (d *DB) Authenticate(ctx context.Context, name account.Key, password account.Password) (Proof, error) {
	row, err := players.ByAnyName(ctx, d.core.Reader, name)
	if err != nil {
		return Proof{}, store.OrMissing(err, accounts.ErrWrongSignIn)
	}
	if !row.PasswordHash.Matches(password) {
		return Proof{}, accounts.ErrWrongSignIn
	}
	return Proof{row.ID, row.PasswordHash}, nil
}
