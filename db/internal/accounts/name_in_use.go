package accounts

import (
	"context"
	"database/sql"
	"errors"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/players"
)

// NameInUse reports whether signing in by that name would find an account.
func (s Store) NameInUse(ctx context.Context, name account.Key) (bool, error) {
	_, err := players.ByAnyName(ctx, s.db.Reader, name)
	if errors.Is(err, sql.ErrNoRows) {
		return false, nil
	}
	return err == nil, err
}
