package moderation

import (
	"context"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/accounts"
	"zarsiztavla/db/internal/challenges"
	"zarsiztavla/db/internal/clubs"
	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/internal/tournaments"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
)

func (*ruling) nothing(context.Context, *store.Tx) error { return nil }

func (r *ruling) dismiss(context.Context, *store.Tx) error {
	if r.Report == 0 || r.report.ClosedAt != 0 {
		return ErrNoChange
	}
	return nil
}

func (r *ruling) mute(ctx context.Context, t *store.Tx) error {
	r.entry.Amount = r.Days
	until := t.Time().Add(time.Duration(r.Days) * game.Day)
	return t.SetSanctions(ctx, query.SetSanctionsParams{
		ID: r.Player, Suspended: r.player.Suspended, MutedUntil: until.UnixMilli(),
	})
}

// suspend takes the player out of every game, tournament, ladder and challenge, so that nobody waits for them.
func (r *ruling) suspend(ctx context.Context, t *store.Tx) error {
	if r.player.Suspended {
		return ErrNoChange
	}
	if err := tournaments.LeaveAll(ctx, t, r.Player, games.Forced); err != nil {
		return err
	}
	if err := clubs.LeaveLadders(ctx, t, r.Player); err != nil {
		return err
	}
	if err := games.LeaveAll(ctx, t, r.Player, games.Forced); err != nil {
		return err
	}
	if err := challenges.EndAll(ctx, t, r.Player, challenges.Anyone); err != nil {
		return err
	}
	return t.SetSanctions(ctx, query.SetSanctionsParams{ID: r.Player, Suspended: true, MutedUntil: r.player.MutedUntil})
}

func (r *ruling) restore(ctx context.Context, t *store.Tx) error {
	if !r.player.Suspended && r.player.MutedUntil <= t.Now {
		return ErrNoChange
	}
	return t.SetSanctions(ctx, query.SetSanctionsParams{ID: r.Player})
}

// rename changes a player's name. Nobody else can then take a member's old name. A guest gets a new nickname.
func (r *ruling) rename(ctx context.Context, t *store.Tx) error {
	if r.player.Kind == account.Guest {
		name, _, err := account.NewNickname(r.NewName)
		if err != nil {
			return err
		}
		r.entry.NewTitle = string(name)
		_, err = players.NameGuest(ctx, t, r.Player, r.NewName)
		return err
	}
	name, key, err := account.NewName(r.NewName)
	if err != nil {
		return err
	}
	holder, err := players.ByAnyName(ctx, t.Queries, key)
	switch {
	case store.OrMissing(err, nil) != nil:
		return err
	case holder.ID != 0 && holder.ID != r.Player:
		return accounts.ErrNameTaken
	case name == r.player.Name:
		return ErrNoChange
	case r.player.Bot && !accounts.FitsBot(name):
		return accounts.ErrBotName
	}
	if err := players.CheckLookalike(ctx, t, name, r.Player); err != nil {
		return err
	}
	r.entry.NewTitle = string(name)
	err = t.KeepFormerName(ctx, query.KeepFormerNameParams{NameKey: r.player.NameKey, PlayerID: r.Player})
	if err != nil {
		return err
	}
	return t.RenamePlayer(ctx, query.RenamePlayerParams{ID: r.Player, Name: name, NameKey: key})
}

// retitle renames the club or the tournament of the report. A club loses its description.
func (r *ruling) retitle(ctx context.Context, t *store.Tx) error {
	title, err := model.NewTitle(r.NewName)
	if err != nil {
		return err
	}
	var found int64
	switch id := r.report.Target; r.report.About {
	case model.AboutClub:
		found, err = t.RetitleClub(ctx, query.RetitleClubParams{ID: model.ClubID(id), Title: title})
	case model.AboutTournament:
		t.Wake(model.TournamentTopic(model.TournamentID(id)))
		found, err = t.RetitleTournament(ctx, query.RetitleTournamentParams{ID: model.TournamentID(id), Title: title})
	}
	if err != nil {
		return err
	}
	if found == 0 {
		return ErrModAction
	}
	r.entry.NewTitle = title
	return t.RetitleCompetitionGames(ctx, query.RetitleCompetitionGamesParams{
		CompetitionID: game.CompetitionID(r.report.Target), CompetitionTitle: title,
	})
}
