package players

import (
	"context"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/engine/problem"
)

// These errors say why a block, or something between two players, can be refused.
var (
	ErrBlocked     = problem.New(problem.Invalid, "blocked", "one of you has blocked the other")
	ErrCannotBlock = problem.New(problem.Invalid, "cannot_block", "only another person can be blocked")
)

// Blocked reports whether either of two players has blocked the other.
func Blocked(ctx context.Context, q *query.Queries, one, another account.ID) (bool, error) {
	blockers, err := q.Blockers(ctx, query.BlockersParams{One: one, Another: another})
	return len(blockers) > 0, err
}

// CheckNotBlocked refuses two players who are Blocked.
func CheckNotBlocked(ctx context.Context, t *store.Tx, one, another account.ID) error {
	blocked, err := Blocked(ctx, t.Queries, one, another)
	if blocked {
		return ErrBlocked
	}
	return err
}
