package moderation

import (
	"context"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
)

// TakeDown removes an announcement from a club that has been reported. As with any ruling, it is
// logged, its author is told why, and the report is closed. A repeat changes nothing.
func (s Store) TakeDown(
	ctx context.Context, id model.ClubID, by account.ID, which model.AnnouncementID, typedReason string,
) error {
	return s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		accessReport, err := players.AccessReport(ctx, t.Queries, id, by, t.Time())
		if err != nil {
			return err
		}
		if accessReport == 0 {
			return ErrModAction
		}
		reason, err := model.NewText(typedReason)
		if err != nil || reason == "" {
			return ErrNoReason
		}
		found, err := t.AnnouncementAuthor(ctx, query.AnnouncementAuthorParams{ClubID: id, ID: which})
		if err != nil {
			return store.OrMissing(err, nil)
		}

		r := &ruling{ModRequest: model.ModRequest{Kind: model.TakeDown, Player: found.PlayerID, Report: accessReport}}
		moderator, err := r.admit(ctx, t, by)
		if err != nil {
			return err
		}
		if err := t.DeleteAnnouncement(ctx, query.DeleteAnnouncementParams{ClubID: id, ID: which}); err != nil {
			return err
		}
		r.entry = query.AddActParams{
			Kind: r.Kind, ModeratorName: moderator, PlayerID: r.Player, Name: r.player.Name,
			Reason: reason, NewTitle: found.Title, ReportID: accessReport,
		}
		if err := r.log(ctx, t); err != nil {
			return err
		}
		return r.closeReport(ctx, t)
	})
}
