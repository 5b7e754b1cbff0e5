package accounts

import (
	"context"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/challenges"
	"zarsiztavla/db/internal/clubs"
	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/results"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/internal/tournaments"
)

// DeleteAccount erases a player, and frees their name unless they are suspended.
func (s Store) DeleteAccount(ctx context.Context, id account.ID, current account.Password) error {
	row, err := s.confirm(ctx, id, current)
	if err != nil {
		return err
	}
	if row.Suspended {
		return s.erase(ctx, id, row.NameKey)
	}
	return s.erase(ctx, id, players.NamelessKey())
}

// CloseAccount erases a member, and keeps anyone from taking their name.
func (s Store) CloseAccount(ctx context.Context, name account.Key) error {
	row, err := players.Member(ctx, s.db.Reader, name)
	if err != nil {
		return err
	}
	return s.erase(ctx, row.ID, name)
}

// erase removes everything of a player's. Their games with other people stay, with no name on their seat.
func (s Store) erase(ctx context.Context, id account.ID, key account.Key) error {
	err := results.Write(ctx, s.db, func(ctx context.Context, t *store.Tx) error { return erase(ctx, t, id, key) })
	if err != nil {
		return err
	}
	// The account is gone. If either of these fails, the next Sweep does it instead.
	_ = FinishErasing(ctx, s.db, id)
	_ = s.db.Writer.EmptyLog(ctx)
	return nil
}

// FinishErasing deletes an erased player's games with the computer. There may be thousands, so each commit
// takes only a few.
func FinishErasing(ctx context.Context, d *store.DB, id account.ID) error {
	for {
		more, err := store.Written(ctx, d, func(ctx context.Context, t *store.Tx) (bool, error) {
			return deleteComputerGames(ctx, t, id)
		})
		if err != nil || !more {
			return err
		}
	}
}

func erase(ctx context.Context, t *store.Tx, id account.ID, key account.Key) error {
	t.Actor = id
	t.WakePlayers(id)
	if err := tournaments.LeaveAll(ctx, t, id, games.Voluntary); err != nil {
		return err
	}
	if err := clubs.LeaveAll(ctx, t, id); err != nil {
		return err
	}
	if err := games.LeaveAll(ctx, t, id, games.Voluntary); err != nil {
		return err
	}
	if err := challenges.EndAll(ctx, t, id, challenges.Anyone); err != nil {
		return err
	}
	for _, forget := range []func(context.Context, account.ID) error{
		t.DeleteSignInsOf, t.DeleteTokensOf, t.EraseMessages, t.EraseNotes, t.EraseNotices, t.EraseChatNotices,
		t.EraseBlocks, t.EraseFollows, t.EraseTries, t.EraseSolver, t.EraseImportReviews, t.EraseImports,
		t.DeleteSeekAlert,
	} {
		if err := forget(ctx, id); err != nil {
			return err
		}
	}
	return t.ErasePlayer(ctx, query.ErasePlayerParams{ID: id, Name: account.DeletedName, NameKey: key})
}

// deleteComputerGames deletes some of a player's games with the computer, and reports whether there were any.
func deleteComputerGames(ctx context.Context, t *store.Tx, player account.ID) (bool, error) {
	found, err := t.GamesWithComputer(ctx, player)
	if err != nil {
		return false, err
	}
	for _, g := range found {
		if err := deleteGame(ctx, t, g); err != nil {
			return false, err
		}
	}
	return len(found) > 0, nil
}

func deleteGame(ctx context.Context, t *store.Tx, g query.GamesWithComputerRow) error {
	if err := t.DeleteReview(ctx, g.PublicID); err != nil {
		return err
	}
	if err := t.DeleteGameNotices(ctx, store.Nullable(g.ID)); err != nil {
		return err
	}
	if err := t.DeleteGameJobs(ctx, g.ID); err != nil {
		return err
	}
	if err := t.DeleteGameNotes(ctx, g.ID); err != nil {
		return err
	}
	if err := t.DropTurnsAfter(ctx, query.DropTurnsAfterParams{GameID: g.ID, Ply: -1}); err != nil {
		return err
	}
	if err := t.DeleteSeats(ctx, g.ID); err != nil {
		return err
	}
	return t.DeleteGame(ctx, g.ID)
}

// EraseIfIdle erases a guest who has done nothing since then. It checks within the write that erases, so a
// guest who has just come back stays.
func EraseIfIdle(ctx context.Context, t *store.Tx, guest account.ID, since int64) error {
	active, err := t.ActiveSince(ctx, query.ActiveSinceParams{PlayerID: guest, Since: since})
	if err != nil || active > 0 {
		return err
	}
	return erase(ctx, t, guest, players.NamelessKey())
}
