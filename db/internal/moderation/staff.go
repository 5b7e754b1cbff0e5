package moderation

import (
	"context"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/accounts"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
)

// theHost stands in the log for whoever runs the commands, who has no name.
const theHost account.Name = ""

// SetModerator appoints or dismisses a moderator, for the host. An admin who is dismissed is no longer an admin either.
func (s Store) SetModerator(ctx context.Context, name account.Key, is bool) error {
	return s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		member, err := players.Member(ctx, t.Queries, name)
		if err != nil {
			return err
		}
		return setModerator(ctx, t, theHost, member, is)
	})
}

// SetAdmin makes a member an admin and so a moderator, or makes an admin an ordinary player again, for the host.
func (s Store) SetAdmin(ctx context.Context, name account.Key, is bool) error {
	return s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		member, err := players.Member(ctx, t.Queries, name)
		switch {
		case err != nil || member.Admin == is:
			return err
		case is:
			return addAdmin(ctx, t, member)
		default:
			return changeStaff(ctx, t, theHost, member, model.RemoveAdmin)
		}
	})
}

func setModerator(ctx context.Context, t *store.Tx, by account.Name, member query.Player, is bool) error {
	switch {
	case member.Moderator == is:
		return nil
	case is:
		return changeStaff(ctx, t, by, member, model.Appoint)
	case member.Admin:
		return changeStaff(ctx, t, by, member, model.RemoveAdmin)
	default:
		return changeStaff(ctx, t, by, member, model.Relieve)
	}
}

// addAdmin also voids the key that would have made the first admin.
func addAdmin(ctx context.Context, t *store.Tx, member query.Player) error {
	if err := changeStaff(ctx, t, theHost, member, model.AddAdmin); err != nil {
		return err
	}
	return t.SetAdminClaim(ctx, query.SetAdminClaimParams{})
}

// changeStaff gives a member the role that an action leaves them with, logs that, and tells them.
func changeStaff(
	ctx context.Context, t *store.Tx, by account.Name, member query.Player, kind model.ModActionKind,
) error {
	if member.Suspended {
		return players.ErrSuspended
	}
	if member.Bot {
		return accounts.ErrBotName
	}
	admin := kind == model.AddAdmin
	err := t.SetStaff(ctx, query.SetStaffParams{ID: member.ID, Moderator: admin || kind == model.Appoint, Admin: admin})
	if err != nil {
		return err
	}
	return logAct(ctx, t, by, member, kind, "")
}

// logAct logs an action that answers no report.
func logAct(
	ctx context.Context, t *store.Tx, by account.Name, on query.Player, kind model.ModActionKind, note string,
) error {
	r := ruling{
		ModRequest: model.ModRequest{Kind: kind}, player: on,
		entry: query.AddActParams{Kind: kind, ModeratorName: by, PlayerID: on.ID, Name: on.Name, Reason: note},
	}
	return r.log(ctx, t)
}
