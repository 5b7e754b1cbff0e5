package moderation

import (
	"context"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/clubs"
	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/results"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/problem"
)

// These errors say why a ruling can be refused.
var (
	ErrUntouchable = problem.New(problem.Forbidden, "untouchable",
		"a moderator cannot act on a moderator, or on the computer")
	ErrNoReason  = problem.New(problem.Invalid, "grounds", "give a reason, of at most 1,000 characters")
	ErrModAction = problem.New(problem.Invalid, "deed", "that cannot be done here")
	ErrDays      = problem.New(problem.Invalid, "ruling_days", "give a number of days from 1 to 3,650")
	ErrNoChange  = problem.New(problem.Conflict, "no_change",
		"that has been done already, or there is nothing to undo")
)

const mostDays = 3650

// ruling is a moderator's request while it is being carried out. Each action fills in entry, its row of the log.
type ruling struct {
	model.ModRequest
	player query.Player
	report query.Report
	entry  query.AddActParams
}

var actions = map[model.ModActionKind]func(*ruling, context.Context, *store.Tx) error{
	model.Warn:    (*ruling).nothing,
	model.Dismiss: (*ruling).dismiss,
	model.Mute:    (*ruling).mute,
	model.Rename:  (*ruling).rename,
	model.Suspend: (*ruling).suspend,
	model.Restore: (*ruling).restore,
	model.Annul:   (*ruling).annul,
	model.Retitle: (*ruling).retitle,
}

// Rule carries out a moderator's ruling, logs it, tells the player and closes its report, all in one commit.
func (s Store) Rule(ctx context.Context, by account.ID, asked model.ModRequest) error {
	carryOut, known := actions[asked.Kind]
	if !known {
		return ErrModAction
	}
	reason, err := model.NewText(asked.Reason)
	if err != nil || reason == "" && asked.Kind.Told() {
		return ErrNoReason
	}
	if (asked.Kind == model.Mute || asked.Kind == model.Annul) && (asked.Days < 1 || asked.Days > mostDays) {
		return ErrDays
	}
	return results.Write(ctx, s.db, func(ctx context.Context, t *store.Tx) error {
		r := &ruling{ModRequest: asked}
		moderator, err := r.admit(ctx, t, by)
		if err != nil {
			return err
		}
		r.entry = query.AddActParams{
			Kind: r.Kind, ModeratorName: moderator, PlayerID: r.Player, Name: r.player.Name, Reason: reason,
			ReportID: r.Report,
		}
		if err := carryOut(r, ctx, t); err != nil {
			return err
		}
		if err := clubs.EnsureOwners(ctx, t, r.Player); err != nil {
			return err
		}
		if err := r.log(ctx, t); err != nil {
			return err
		}
		return r.closeReport(ctx, t)
	})
}

// admit loads the player and the report, and refuses what the moderator may not do. It returns the moderator's name.
func (r *ruling) admit(ctx context.Context, t *store.Tx, by account.ID) (account.Name, error) {
	moderator, err := t.PlayerByID(ctx, by)
	if err != nil {
		return "", err
	}
	if !moderator.Moderator {
		return "", model.ErrNotModerator
	}
	if r.player, err = t.PlayerByID(ctx, r.Player); err != nil {
		return "", store.OrMissing(err, model.ErrNotFound)
	}
	if r.Report != 0 {
		row, err := t.ReportByID(ctx, r.Report)
		if err != nil {
			return "", store.OrMissing(err, model.ErrNotFound)
		}
		r.report = row.Report
	}
	personal := r.Kind != model.Dismiss && r.Kind != model.Retitle && r.Kind != model.TakeDown
	switch {
	case r.Player == by || r.player.Level != 0 || r.player.Moderator && personal:
		return "", ErrUntouchable
	case r.Report != 0 && r.report.PlayerID != r.Player && r.Kind != model.TakeDown: // any admin can announce
		return "", ErrModAction
	case r.player.Kind == account.Deleted && personal && r.Kind != model.Annul:
		return "", games.ErrGone
	default:
		return moderator.Name, nil
	}
}

// log adds the entry. Every page then shows it to the player, unless it shows their suspension.
func (r *ruling) log(ctx context.Context, t *store.Tx) error {
	r.entry.CreatedAt = t.Now
	id, err := t.AddAct(ctx, r.entry)
	if err != nil || !r.Kind.Told() || r.player.Kind == account.Deleted {
		return err
	}
	if !r.player.Suspended || r.Kind == model.Restore {
		if err := t.ShowAct(ctx, query.ShowActParams{ID: r.player.ID, ShownAct: id}); err != nil {
			return err
		}
	}
	return t.Tell(ctx, model.Site, model.Moderated, 0, r.player.ID)
}

func (r *ruling) closeReport(ctx context.Context, t *store.Tx) error {
	if r.Report == 0 || r.report.ClosedAt != 0 {
		return nil
	}
	if err := t.CloseReport(ctx, query.CloseReportParams{ID: r.Report, ClosedAt: t.Now}); err != nil {
		return err
	}
	if err := t.Tell(ctx, model.Site, model.Heeded, 0, r.report.ReporterID); err != nil {
		return err
	}
	open, err := t.OpenReports(ctx, query.OpenReportsParams{Limit: 1})
	if err != nil || len(open) > 0 {
		return err
	}
	return t.RetireCompetitionNotices(ctx, query.RetireCompetitionNoticesParams{
		CompetitionID: model.Site, Kind: model.Reported,
	})
}
