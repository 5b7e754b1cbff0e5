package accounts

import (
	"context"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/challenges"
	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
)

// AdoptGuest moves a guest's games to the account that the guest has signed in to, except for games against that
// account. If the account is a bot or is suspended, no games are moved. Reports about the guest, and blocks on the
// guest, are always moved.
func (s Store) AdoptGuest(ctx context.Context, guest, heir account.ID) error {
	return s.db.Write(ctx, func(ctx context.Context, t *store.Tx) error {
		if err := t.MoveReports(ctx, query.MoveReportsParams{Guest: guest, Heir: heir}); err != nil {
			return err
		}
		if err := moveBlocks(ctx, t, guest, heir); err != nil {
			return err
		}
		if row, err := t.PlayerByID(ctx, heir); err != nil || row.Bot || row.Suspended {
			return err
		}
		t.WakePlayers(guest, heir)
		if err := tellOfGameLeft(ctx, t, guest, heir); err != nil {
			return err
		}
		if err := moveGames(ctx, t, guest, heir); err != nil {
			return err
		}
		busy, err := games.Busy(ctx, t, heir)
		if err != nil {
			return err
		}
		return challenges.StopWaiting(ctx, t, busy...)
	})
}

// moveGames gives the heir the guest's seats, notices, challenges, imports and tries at puzzles. An heir who has
// no puzzle rating gets the guest's.
func moveGames(ctx context.Context, t *store.Tx, guest, heir account.ID) error {
	if err := t.MoveSeats(ctx, query.MoveSeatsParams{Guest: guest, Heir: heir}); err != nil {
		return err
	}
	if err := t.MoveNotices(ctx, query.MoveNoticesParams{Guest: guest, Heir: heir}); err != nil {
		return err
	}
	if err := t.MoveNoticesAbout(ctx, query.MoveNoticesAboutParams{Guest: guest, Heir: heir}); err != nil {
		return err
	}
	if err := t.MoveChallengesBy(ctx, query.MoveChallengesByParams{Guest: guest, Heir: heir}); err != nil {
		return err
	}
	received := query.MoveChallengesToParams{Guest: store.Nullable(guest), Heir: store.Nullable(heir)}
	if err := t.MoveChallengesTo(ctx, received); err != nil {
		return err
	}
	if err := t.MoveImports(ctx, query.MoveImportsParams{Guest: guest, Heir: heir}); err != nil {
		return err
	}
	if err := t.MoveSolver(ctx, query.MoveSolverParams{Guest: guest, Heir: heir}); err != nil {
		return err
	}
	return t.MoveTries(ctx, query.MoveTriesParams{Guest: guest, Heir: heir})
}

// tellOfGameLeft tells a player who has just signed in that the live game they were playing as a guest was not moved to
// their account, because the account is already in one.
func tellOfGameLeft(ctx context.Context, t *store.Tx, guest, heir account.ID) error {
	left, err := t.LiveGameOf(ctx, guest)
	if err != nil {
		return store.OrMissing(err, nil)
	}
	own, err := t.LiveGameOf(ctx, heir)
	if err != nil || own.PublicID == left.PublicID {
		return store.OrMissing(err, nil)
	}
	return games.TellAtLiveGame(ctx, t, heir, model.GuestGameLeft)
}
