package moderation

import (
	"context"
	"crypto/rand"
	"slices"
	"strings"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
)

// claimLife is how long a claim's key works. It is short because the program's output may be kept for long.
const claimLife = game.Day

// OpenClaim makes a key that its holder can become the first admin with, in place of any earlier one. It returns the
// empty key if the site has an admin.
func (s Store) OpenClaim(ctx context.Context) (model.ClaimKey, error) {
	key := strings.ToLower(rand.Text())
	return store.Written(ctx, s.db, func(ctx context.Context, t *store.Tx) (model.ClaimKey, error) {
		staff, err := t.Staff(ctx)
		if err != nil || slices.ContainsFunc(staff, func(p query.Player) bool { return p.Admin }) {
			return "", err
		}
		return model.ClaimKey(key), t.SetAdminClaim(ctx, query.SetAdminClaimParams{
			ClaimHash: store.HashToken(key), ClaimExpiresAt: t.Time().Add(claimLife).UnixMilli(),
		})
	})
}

// CheckClaim refuses a key that is wrong, spent or too old.
func (s Store) CheckClaim(ctx context.Context, key model.ClaimKey) error {
	return checkClaim(ctx, s.db.Reader, key, s.db.Now())
}

func checkClaim(ctx context.Context, q *query.Queries, key model.ClaimKey, now time.Time) error {
	claim, err := q.AdminClaim(ctx)
	if err != nil {
		return err
	}
	if claim.ClaimHash != store.HashToken(string(key)) || claim.ClaimExpiresAt <= now.UnixMilli() {
		return model.ErrClaimKey
	}
	return nil
}

// Claim spends the key on making a member the first admin. A repeat changes nothing.
func (s Store) Claim(ctx context.Context, by account.ID, key model.ClaimKey) error {
	return s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		member, err := players.MemberByID(ctx, t.Queries, by)
		if err != nil || member.Admin {
			return err
		}
		if err := checkClaim(ctx, t.Queries, key, t.Time()); err != nil {
			return err
		}
		return addAdmin(ctx, t, member)
	})
}
