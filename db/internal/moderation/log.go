package moderation

import (
	"cmp"
	"context"
	"math"
	"slices"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
)

// shownReports is the greatest number of reports that a dossier lists.
const shownReports = 50

func actOf(row query.Act) model.ModAction {
	return model.ModAction{
		ID: row.ID, Kind: row.Kind, Moderator: row.ModeratorName, Name: row.Name, Player: row.PlayerID, Report: row.ReportID,
		Reason: row.Reason, NewName: row.NewTitle, Amount: row.Amount, At: store.TimeOf(row.CreatedAt),
	}
}

// toldOf returns a moderator's action as the affected player sees it, without the moderator's name or the report.
func toldOf(row query.Act) model.ModAction {
	row.ModeratorName, row.ReportID = "", 0
	return actOf(row)
}

// Log lists up to most of the acts, newest first. If before is set, it goes on from that one.
func (s Store) Log(ctx context.Context, before model.ModActionID, most int) ([]model.ModAction, error) {
	rows, err := s.db.Reader.Acts(ctx, query.ActsParams{Below: cmp.Or(before, math.MaxInt64), Most: int64(most)})
	return store.Map(rows, actOf), err
}

// ToldActs lists what a player has been told of, newest first.
func (s Store) ToldActs(ctx context.Context, player account.ID) ([]model.ModAction, error) {
	rows, err := s.db.Reader.ActsOn(ctx, player)
	return store.Map(slices.DeleteFunc(rows, func(row query.Act) bool { return !row.Kind.Told() }), toldOf), err
}

// ToldAct finds one action, as the player whom it concerns may see it.
func (s Store) ToldAct(ctx context.Context, id model.ModActionID) (model.ModAction, error) {
	row, err := s.db.Reader.ActByID(store.Uncancelled(ctx), id)
	return toldOf(row), err
}

// Acknowledge removes the notice of a moderator's action from the top of the player's pages. The notice stays if the
// player is suspended, or if there has been a later action.
func (s Store) Acknowledge(ctx context.Context, player account.ID, id model.ModActionID) error {
	return s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		t.WakePlayers(player)
		return t.HideAct(ctx, query.HideActParams{ID: player, ShownAct: id})
	})
}

// Dossier gathers what a moderator may see of a player. Moderators do not see the reports about themselves.
func (s Store) Dossier(ctx context.Context, moderator, player account.ID) (model.Dossier, error) {
	row, err := s.db.Reader.PlayerByID(ctx, player)
	if err != nil {
		return model.Dossier{}, store.OrMissing(err, model.ErrNotFound)
	}
	if row.Level != 0 {
		return model.Dossier{}, model.ErrNotFound
	}
	acts, err := s.db.Reader.ActsOn(ctx, player)
	if err != nil {
		return model.Dossier{}, err
	}
	reports, err := s.db.Reader.ReportsAbout(ctx, query.ReportsAboutParams{PlayerID: player, Limit: shownReports})
	if err != nil {
		return model.Dossier{}, err
	}
	if player == moderator {
		reports = nil
	}
	return model.Dossier{
		ID: row.ID, Name: row.Name, Kind: row.Kind, Moderator: row.Moderator, Sanctions: players.SanctionsOf(row),
		Joined: store.TimeOf(row.CreatedAt),
		Acts:   store.Map(acts, actOf), Reports: store.Map(reports, reportOf),
	}, nil
}
