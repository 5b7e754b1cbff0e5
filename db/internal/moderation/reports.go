// Package moderation stores reports, carries out what moderators rule, and keeps their log.
package moderation

import (
	"context"
	"slices"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/problem"
)

// Store has this package's reads and writes. It is the field Moderation of db.DB.
type Store struct{ db *store.DB }

// NewStore makes a Store on an open database.
func NewStore(db *store.DB) Store { return Store{db} }

// maxOpenReports is how many open reports one player may have made.
const maxOpenReports = 20

// These errors say why a report can be refused.
var (
	ErrCause          = problem.New(problem.Invalid, "cause", "a report needs a cause")
	ErrCannotReport   = problem.New(problem.Invalid, "cannot_report", "only another person can be reported")
	ErrTooManyReports = problem.New(problem.Invalid, "too_many_reports", "you have 20 reports waiting already")
)

// Report stores a complaint with a copy of what it is about, tells the moderators, and returns who is to
// deal with it. A repeat changes nothing.
func (s Store) Report(ctx context.Context, by account.ID, c model.ReportDraft) (model.Recipient, error) {
	remark, err := model.NewText(c.Remark)
	if err != nil {
		return "", err
	}
	if !slices.Contains(model.Causes(), c.Cause) {
		return "", ErrCause
	}
	return store.Written(ctx, s.db, func(ctx context.Context, t *store.Tx) (model.Recipient, error) {
		row, err := gather(ctx, t, by, c)
		if err != nil {
			return "", err
		}
		moderators, err := t.Moderators(ctx)
		if err != nil {
			return "", err
		}
		row.ReporterID, row.Cause, row.Remark, row.CreatedAt = by, c.Cause, remark, t.Now
		return recipientOf(row.PlayerID, moderators), file(ctx, t, row, moderators)
	})
}

// file stores a report, unless the same one is already open. It tells each moderator, except one whom the report is
// about.
func file(ctx context.Context, t *store.Tx, row query.AddReportParams, moderators []query.ModeratorsRow) error {
	accused, err := t.PlayerByID(ctx, row.PlayerID)
	if err != nil {
		return err
	}
	open, err := t.OpenReportsBy(ctx, row.ReporterID)
	switch {
	case err != nil:
		return err
	case accused.ID == row.ReporterID || accused.Level != 0:
		return ErrCannotReport
	case slices.ContainsFunc(open, func(r query.Report) bool {
		return r.PlayerID == row.PlayerID && r.Target == row.Target && r.Evidence == row.Evidence &&
			r.Cause == row.Cause && r.Remark == row.Remark
	}):
		return nil
	case len(open) >= maxOpenReports:
		return ErrTooManyReports
	}
	row.Name = accused.Name
	if err := t.AddReport(ctx, row); err != nil {
		return err
	}
	for _, m := range moderators {
		if m.ID == accused.ID {
			continue
		}
		if err := t.Tell(ctx, model.Site, model.Reported, 0, m.ID); err != nil {
			return err
		}
	}
	return nil
}

type reportRow interface {
	query.ReportByIDRow | query.OpenReportsRow | query.ReportsAboutRow
}

func reportOf[R reportRow](given R) model.Report {
	row := query.ReportByIDRow(given)
	r := row.Report
	return model.Report{
		ID: r.ID, About: r.About, Target: r.Target, Cause: r.Cause, Player: r.PlayerID, Name: r.Name, Reporter: row.Reporter,
		Remark: r.Remark, Evidence: r.Evidence, Created: store.TimeOf(r.CreatedAt), Closed: r.ClosedAt != 0,
	}
}

// OpenReports lists up to most of the open reports, oldest first. A moderator sees none about themselves.
func (s Store) OpenReports(ctx context.Context, moderator account.ID, most int) ([]model.Report, error) {
	rows, err := s.db.Reader.OpenReports(ctx, query.OpenReportsParams{PlayerID: moderator, Limit: int64(most)})
	return store.Map(rows, reportOf), err
}

// FindReport finds a report, unless it is about the moderator who asks.
func (s Store) FindReport(ctx context.Context, moderator account.ID, id model.ReportID) (model.Report, error) {
	row, err := s.db.Reader.ReportByID(ctx, id)
	if row.Report.PlayerID == moderator {
		return model.Report{}, model.ErrNotFound
	}
	return reportOf(row), store.OrMissing(err, model.ErrNotFound)
}
