package players

import (
	"context"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/engine/problem"
)

// ErrLookalike refuses a name that could pass for another member's.
var ErrLookalike = problem.New(problem.Invalid, "name_lookalike", "that name looks too much like another player's")

// CheckLookalike refuses a name that looks like another member's. Taker is the player who wants the name, or zero at a
// sign-up. The caller must check for a name that is exactly another's.
func CheckLookalike(ctx context.Context, t *store.Tx, name account.Name, taker account.ID) error {
	if err := fillSkeletons(ctx, t); err != nil {
		return err
	}
	similar, err := t.MembersWithSkeleton(ctx, name.Skeleton())
	if err != nil {
		return err
	}
	for _, member := range similar {
		same := account.KeyOf(string(member.Name)) == account.KeyOf(string(name))
		if member.ID != taker && !same && member.Name.LooksLike(name) {
			return ErrLookalike
		}
	}
	return nil
}

// fillSkeletons stores the skeletons of the names that have been added or changed since it last ran.
func fillSkeletons(ctx context.Context, t *store.Tx) error {
	members, err := t.MembersWithSkeleton(ctx, "")
	if err != nil {
		return err
	}
	for _, member := range members {
		if err := t.SetSkeleton(ctx, query.SetSkeletonParams{ID: member.ID, Skeleton: member.Name.Skeleton()}); err != nil {
			return err
		}
	}
	return nil
}
