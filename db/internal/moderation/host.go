package moderation

import (
	"context"
	"slices"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
)

// recipientOf says who deals with a report. That is the host if the accused is a moderator or the site has no
// moderators, and otherwise the moderators.
func recipientOf(accused account.ID, moderators []query.ModeratorsRow) model.Recipient {
	isAccused := func(m query.ModeratorsRow) bool { return m.ID == accused }
	if len(moderators) == 0 || slices.ContainsFunc(moderators, isAccused) {
		return model.ToHost
	}
	return model.ToModerators
}

// HostReports lists the reports that wait for the host, oldest first.
func (s Store) HostReports(ctx context.Context) ([]model.Report, error) {
	moderators, err := s.db.Reader.Moderators(ctx)
	if err != nil {
		return nil, err
	}
	open, err := s.OpenReports(ctx, 0, model.All)
	return slices.DeleteFunc(open, func(r model.Report) bool {
		return recipientOf(r.Player, moderators) != model.ToHost
	}), err
}

// CloseReport closes a report for the host, logs that, and tells its maker.
func (s Store) CloseReport(ctx context.Context, id model.ReportID) error {
	return s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		row, err := t.ReportByID(ctx, id)
		if err != nil {
			return store.OrMissing(err, model.ErrNotFound)
		}
		if row.Report.ClosedAt != 0 {
			return ErrNoChange
		}
		r := ruling{
			ModRequest: model.ModRequest{Kind: model.Close, Report: id},
			report:     row.Report,
			entry: query.AddActParams{
				Kind: model.Close, PlayerID: row.Report.PlayerID, Name: row.Report.Name, ReportID: id,
			},
		}
		if err := r.log(ctx, t); err != nil {
			return err
		}
		return r.closeReport(ctx, t)
	})
}
