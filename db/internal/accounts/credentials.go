// Package accounts stores what is a player's own: secrets, sign-ins, preferences and blocks. It erases them too.
package accounts

import (
	"context"
	"crypto/subtle"
	"database/sql"
	"errors"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/engine/problem"
)

// Store has this package's reads and writes. It is the field Accounts of db.DB.
type Store struct{ db *store.DB }

// NewStore makes a Store on an open database.
func NewStore(db *store.DB) Store { return Store{db} }

// These errors say why a sign-up, a sign-in or a change of password can be refused.
var (
	ErrNameTaken     = problem.New(problem.Invalid, "name_taken", "that name is taken")
	ErrWrongSignIn   = problem.New(problem.Invalid, "wrong_sign_in", "the name or the password is wrong")
	ErrWrongPassword = problem.New(problem.Invalid, "wrong_password", "the current password is wrong")
	ErrWrongCode     = problem.New(problem.Invalid, "wrong_code", "the name or the recovery code is wrong")
)

// Passwords are hashed outside any transaction, so that they never hold up the
// one writer.

// SignUp makes an account. Its recovery code cannot be had again.
func (s Store) SignUp(
	ctx context.Context, typedName string, password account.Password,
) (account.ID, account.RecoveryCode, error) {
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
	err = s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		_, err := players.ByAnyName(ctx, t.Queries, key)
		if err == nil {
			return ErrNameTaken
		}
		if !errors.Is(err, sql.ErrNoRows) {
			return err
		}
		if err := players.CheckLookalike(ctx, t, name, 0); err != nil {
			return err
		}
		id, err = t.AddPlayer(ctx, query.AddPlayerParams{
			Name: name, NameKey: key, PasswordHash: hash, RecoveryHash: code.Hash(), CreatedAt: t.Now,
		})
		return store.OrMissing(err, ErrNameTaken)
	})
	return id, code, err
}

// ChangePassword sets a new password, and signs the player out everywhere.
func (s Store) ChangePassword(ctx context.Context, id account.ID, current, next account.Password) error {
	row, err := s.confirm(ctx, id, current)
	if err != nil {
		return err
	}
	hash, err := next.Hash()
	if err != nil {
		return err
	}
	return s.replaceSecrets(ctx, row, hash, row.RecoveryHash, ErrWrongPassword)
}

// RenewRecoveryCode replaces a player's recovery code.
func (s Store) RenewRecoveryCode(
	ctx context.Context, id account.ID, current account.Password,
) (account.RecoveryCode, error) {
	row, err := s.confirm(ctx, id, current)
	if err != nil {
		return "", err
	}
	code := account.NewRecoveryCode()
	return code, s.replaceSecrets(ctx, row, row.PasswordHash, code.Hash(), ErrWrongPassword)
}

// Recover spends a recovery code on a new password, signs the player out
// everywhere, and returns the code that replaces it.
func (s Store) Recover(
	ctx context.Context, name account.Key, code account.RecoveryCode, next account.Password,
) (account.ID, account.RecoveryCode, error) {
	row, err := players.ByAnyName(ctx, s.db.Reader, name)
	if err != nil {
		return 0, "", store.OrMissing(err, ErrWrongCode)
	}
	if subtle.ConstantTimeCompare([]byte(code.Hash()), []byte(row.RecoveryHash)) != 1 {
		return 0, "", ErrWrongCode
	}
	hash, err := next.Hash()
	if err != nil {
		return 0, "", err
	}
	fresh := account.NewRecoveryCode()
	return row.ID, fresh, s.replaceSecrets(ctx, row, hash, fresh.Hash(), ErrWrongCode)
}

// ResetPassword gives a member a random password, voids their recovery code, and signs
// them out everywhere.
func (s Store) ResetPassword(ctx context.Context, name account.Key) (account.Password, error) {
	row, err := players.Member(ctx, s.db.Reader, name)
	if err != nil {
		return "", err
	}
	password := account.Password(store.NewID())
	hash, err := password.Hash()
	if err != nil {
		return "", err
	}
	return password, s.replaceSecrets(ctx, row, hash, account.NewRecoveryCode().Hash(), ErrWrongPassword)
}

// CheckPassword refuses a password that is not the player's.
func (s Store) CheckPassword(ctx context.Context, id account.ID, password account.Password) error {
	_, err := s.confirm(ctx, id, password)
	return err
}

func (s Store) confirm(ctx context.Context, id account.ID, password account.Password) (query.Player, error) {
	row, err := s.db.Reader.PlayerByID(ctx, id)
	if err == nil && !row.PasswordHash.Matches(password) {
		err = ErrWrongPassword
	}
	return row, err
}

// replaceSecrets stores a player's new password and recovery code. It returns the error outdated if the stored ones
// have changed since the caller checked those in old.
func (s Store) replaceSecrets(
	ctx context.Context, old query.Player, password account.PasswordHash, recovery account.RecoveryHash,
	outdated error,
) error {
	return s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error {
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
			t.WakePlayers(old.ID)
			if err := t.DeleteSignInsOf(ctx, old.ID); err != nil {
				return err
			}
			return t.DeleteTokensOf(ctx, old.ID)
		}
	})
}
