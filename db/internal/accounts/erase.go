package accounts

import (
	"context"
	"errors"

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

// erase leaves of a player only a nameless seat in their games with other people.
func (s Store) erase(ctx context.Context, id account.ID, key account.Key) error {
	if err := results.Write(ctx, s.db, func(ctx context.Context, t *store.Tx) error { return erase(ctx, t, id, key) }); err != nil {
		return err
	}
	_ = errors.Join(FinishErasing(ctx, s.db, id), s.db.Writer.EmptyLog(ctx)) // the account is gone, and Sweep takes up what is left
	return nil
}

// FinishErasing deletes an erased player's games with the computer, a few in each commit,
// since there may be thousands.
func FinishErasing(ctx context.Context, d *store.DB, id account.ID) (err error) {
	for more := true; more && err == nil; {
		more, err = store.Written(ctx, d, func(ctx context.Context, t *store.Tx) (bool, error) { return deleteComputerGames(ctx, t, id) })
	}
	return err
}

func erase(ctx context.Context, t *store.Tx, id account.ID, key account.Key) error {
	t.Actor = id
	t.WakePlayers(id)
	if err := errors.Join(tournaments.LeaveAll(ctx, t, id, games.Voluntary), clubs.LeaveAll(ctx, t, id)); err != nil {
		return err
	}
	inPlay, err := games.InPlay(ctx, t.Queries, id)
	for i := 0; err == nil && i < len(inPlay); i++ {
		err = games.Leave(ctx, t, inPlay[i], id, games.Voluntary)
	}
	if err != nil {
		return err
	}
	err = challenges.EndAll(ctx, t, id, challenges.Anyone)
	for _, forget := range []func(context.Context, account.ID) error{
		t.DeleteSignInsOf, t.DeleteTokensOf, t.EraseMessages, t.EraseNotes, t.EraseNotices, t.EraseChatNotices, t.EraseBlocks, t.EraseFollows, t.EraseTries, t.EraseSolver, t.EraseImportReviews, t.EraseImports,
	} {
		err = errors.Join(err, forget(ctx, id))
	}
	return errors.Join(err, t.ErasePlayer(ctx, query.ErasePlayerParams{ID: id, Name: account.DeletedName, NameKey: key}))
}

// deleteComputerGames deletes some of a player's, and reports whether there were any.
func deleteComputerGames(ctx context.Context, t *store.Tx, player account.ID) (bool, error) {
	found, err := t.GamesWithComputer(ctx, player)
	for _, g := range found {
		err = errors.Join(err,
			t.DeleteReview(ctx, g.PublicID), t.DeleteGameNotices(ctx, store.Nullable(g.ID)), t.DeleteGameJobs(ctx, g.ID), t.DeleteGameNotes(ctx, g.ID),
			t.DropTurnsAfter(ctx, query.DropTurnsAfterParams{GameID: g.ID, Ply: -1}), t.DeleteSeats(ctx, g.ID), t.DeleteGame(ctx, g.ID),
		)
	}
	return len(found) > 0, err
}

// EraseIfIdle judges in the write that erases, so that a guest who has just come back stays.
func EraseIfIdle(ctx context.Context, t *store.Tx, guest account.ID, since int64) error {
	if active, err := t.ActiveSince(ctx, query.ActiveSinceParams{PlayerID: guest, Since: since}); err != nil || active > 0 {
		return err
	}
	return erase(ctx, t, guest, players.NamelessKey())
}
