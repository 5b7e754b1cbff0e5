package db

import (
	"context"
	"crypto/subtle"
	"errors"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
)

// Why a sign-up, a sign-in or a change of password can be refused.
var (
	ErrNameTaken     = errors.New("that name is taken")
	ErrWrongSignIn   = errors.New("the name or the password is wrong")
	ErrWrongPassword = errors.New("the current password is wrong")
	ErrWrongCode     = errors.New("the name or the recovery code is wrong")
)

// Passwords are hashed outside any transaction, so that they never hold up the
// one writer.

// SignUp makes an account. Its recovery code cannot be had again.
func (d *DB) SignUp(ctx context.Context, typedName string, password account.Password) (account.ID, account.RecoveryCode, error) {
	name, key, err := account.NewName(typedName)
	if err != nil {
		return 0, "", err
	}
	hash, err := password.Hash()
	if err != nil {
		return 0, "", err
	}
	var id account.ID
	code := account.NewRecoveryCode()
	err = d.write(ctx, func(ctx context.Context, t *tx) error {
		id, err = t.AddPlayer(ctx, query.AddPlayerParams{
			Name: name, NameKey: key, PasswordHash: hash, RecoveryHash: code.Hash(), CreatedAt: t.now,
		})
		return orMissing(err, ErrNameTaken)
	})
	return id, code, err
}

// Proof is a player whose password has been checked.
type Proof struct {
	ID   account.ID
	hash account.PasswordHash
}

// Recheck must follow the storing of a sign-in. A change of password that came while the
// old one was being checked could not end a sign-in that was not yet there.
func (d *DB) Recheck(ctx context.Context, p Proof) error {
	row, err := d.readers.PlayerByID(ctx, p.ID)
	if err == nil && row.PasswordHash != p.hash {
		return ErrWrongSignIn
	}
	return err
}

// Authenticate finds the player with this name and password.
func (d *DB) Authenticate(ctx context.Context, name account.Key, password account.Password) (Proof, error) {
	row, err := d.readers.PlayerByKey(ctx, name)
	if err != nil {
		return Proof{}, orMissing(err, ErrWrongSignIn)
	}
	if !row.PasswordHash.Matches(password) {
		return Proof{}, ErrWrongSignIn
	}
	return Proof{row.ID, row.PasswordHash}, nil
}

// ChangePassword sets a new password, and signs the player out everywhere.
func (d *DB) ChangePassword(ctx context.Context, id account.ID, current, next account.Password) error {
	row, err := d.confirm(ctx, id, current)
	if err != nil {
		return err
	}
	hash, err := next.Hash()
	if err != nil {
		return err
	}
	return d.replaceSecrets(ctx, row, hash, row.RecoveryHash, ErrWrongPassword)
}

// RenewRecoveryCode replaces a player's recovery code.
func (d *DB) RenewRecoveryCode(ctx context.Context, id account.ID, current account.Password) (account.RecoveryCode, error) {
	row, err := d.confirm(ctx, id, current)
	if err != nil {
		return "", err
	}
	code := account.NewRecoveryCode()
	return code, d.replaceSecrets(ctx, row, row.PasswordHash, code.Hash(), ErrWrongPassword)
}

// Recover spends a recovery code on a new password, signs the player out
// everywhere, and returns the code that replaces it.
func (d *DB) Recover(ctx context.Context, name account.Key, code account.RecoveryCode, next account.Password) (account.ID, account.RecoveryCode, error) {
	row, err := d.readers.PlayerByKey(ctx, name)
	if err != nil {
		return 0, "", orMissing(err, ErrWrongCode)
	}
	if subtle.ConstantTimeCompare([]byte(code.Hash()), []byte(row.RecoveryHash)) != 1 {
		return 0, "", ErrWrongCode
	}
	hash, err := next.Hash()
	if err != nil {
		return 0, "", err
	}
	fresh := account.NewRecoveryCode()
	return row.ID, fresh, d.replaceSecrets(ctx, row, hash, fresh.Hash(), ErrWrongCode)
}

// ResetPassword gives a member a random password, voids their recovery code, and signs
// them out everywhere.
func (d *DB) ResetPassword(ctx context.Context, name account.Key) (account.Password, error) {
	row, err := memberNamed(ctx, d.readers.Queries, name)
	if err != nil {
		return "", err
	}
	password := account.Password(newID())
	hash, err := password.Hash()
	if err != nil {
		return "", err
	}
	return password, d.replaceSecrets(ctx, row, hash, account.NewRecoveryCode().Hash(), ErrWrongPassword)
}

func (d *DB) confirm(ctx context.Context, id account.ID, password account.Password) (query.Player, error) {
	row, err := d.readers.PlayerByID(ctx, id)
	if err == nil && !row.PasswordHash.Matches(password) {
		err = ErrWrongPassword
	}
	return row, err
}

// replaceSecrets fails with outdated if the secrets are no longer those in old,
// which is what the caller checked.
func (d *DB) replaceSecrets(ctx context.Context, old query.Player, password account.PasswordHash, recovery account.RecoveryHash, outdated error) error {
	return d.write(ctx, func(ctx context.Context, t *tx) error {
		changed, err := t.ReplaceSecrets(ctx, query.ReplaceSecretsParams{
			ID: old.ID, PasswordHash: password, RecoveryHash: recovery,
			OldPasswordHash: old.PasswordHash, OldRecoveryHash: old.RecoveryHash,
		})
		switch {
		case err != nil:
			return err
		case changed == 0:
			return outdated
		case password == old.PasswordHash:
			return nil
		default:
			t.concern(old.ID)
			return t.DeleteSignInsOf(ctx, old.ID)
		}
	})
}
