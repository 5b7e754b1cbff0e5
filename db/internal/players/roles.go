package players

import (
	"context"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/problem"
)

// RoleIn returns a player's role in a club.
func RoleIn(ctx context.Context, q *query.Queries, id model.ClubID, player account.ID) (model.ClubRole, error) {
	role, err := q.Role(ctx, query.RoleParams{ClubID: id, PlayerID: player})
	return role, store.OrMissing(err, nil)
}

// These errors say why something in a club can be refused.
var (
	ErrRemoved = problem.New(problem.Forbidden, "removed", "you were removed, and cannot join again")
)

// CheckAdmin refuses anyone who is not one of a club's admins.
func CheckAdmin(ctx context.Context, t *store.Tx, id model.ClubID, player account.ID) error {
	if _, err := t.ClubByID(ctx, id); err != nil {
		return store.OrMissing(err, model.ErrNotFound)
	}
	role, err := RoleIn(ctx, t.Queries, id, player)
	if err == nil && role != model.Admin {
		return model.ErrNotAdmin
	}
	return err
}

// TellClub gives all of a club's members but one a notice about a competition.
func TellClub(
	ctx context.Context, t *store.Tx, id model.ClubID, but account.ID, competition game.CompetitionID,
	kind model.NoticeKind,
) error {
	members, err := t.Members(ctx, id)
	if err != nil {
		return err
	}
	for _, m := range members {
		if m.PlayerID == but {
			continue
		}
		if err := t.Tell(ctx, competition, kind, 0, m.PlayerID); err != nil {
			return err
		}
	}
	return nil
}
