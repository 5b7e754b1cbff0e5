package db

import (
	"context"
	"errors"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/engine/match"
)

// ErrGone refuses a message or a rematch to someone whose account has been deleted.
var ErrGone = errors.New("that account has been deleted")

// DeleteAccount erases a player, and frees their name.
func (d *DB) DeleteAccount(ctx context.Context, id account.ID, current account.Password) error {
	if _, err := d.confirm(ctx, id, current); err != nil {
		return err
	}
	return d.erase(ctx, id, namelessKey())
}

// CloseAccount erases a member, and keeps anyone from taking their name.
func (d *DB) CloseAccount(ctx context.Context, name account.Key) error {
	row, err := memberNamed(ctx, d.readers.Queries, name)
	if err != nil {
		return err
	}
	return d.erase(ctx, row.ID, name)
}

// erase leaves of a player only a nameless seat in their games with other people.
func (d *DB) erase(ctx context.Context, id account.ID, key account.Key) error {
	if err := d.write(ctx, func(ctx context.Context, t *tx) error { return t.erase(ctx, id, key) }); err != nil {
		return err
	}
	_ = errors.Join(d.finishErasing(ctx, id), d.writer.emptyLog(ctx)) // the account is gone, and Sweep takes up what is left
	return nil
}

// finishErasing deletes an erased player's games with the computer, a few in each commit,
// since there may be thousands.
func (d *DB) finishErasing(ctx context.Context, id account.ID) (err error) {
	for more := true; more && err == nil; {
		more, err = written(ctx, d, func(ctx context.Context, t *tx) (bool, error) { return t.deleteComputerGames(ctx, id) })
	}
	return err
}

func (t *tx) erase(ctx context.Context, id account.ID, key account.Key) error {
	t.actor = id
	t.concern(id)
	games, err := decodeGames(t.OpenGames(ctx, id))
	for i := 0; err == nil && i < len(games); i++ {
		err = t.leave(ctx, games[i], id)
	}
	if err != nil {
		return err
	}
	err = t.endChallenges(ctx, id, func(account.ID) bool { return true })
	for _, forget := range []func(context.Context, account.ID) error{
		t.DeleteSignInsOf, t.EraseMessages, t.EraseNotes, t.EraseNotices, t.EraseChatNotices, t.EraseBlocks, t.EraseImportReviews, t.EraseImports,
	} {
		err = errors.Join(err, forget(ctx, id))
	}
	return errors.Join(err, t.ErasePlayer(ctx, query.ErasePlayerParams{ID: id, Name: account.DeletedName, NameKey: key}))
}

// leave resigns a game and its series, or aborts one that is not under way.
func (t *tx) leave(ctx context.Context, g storedGame, player account.ID) (err error) {
	change, expired := g.match.Expire(t.time())
	if action := match.Action(match.Abort{}); !expired {
		if g.match.UnderWay() {
			action = match.Concede{}
		}
		if change, err = g.match.Apply(g.seatOf(player), action, g.history(ctx, t.Queries), t.time()); err != nil {
			return err
		}
	}
	return t.save(ctx, g, change)
}

// deleteComputerGames deletes some of a player's, and reports whether there were any.
func (t *tx) deleteComputerGames(ctx context.Context, player account.ID) (bool, error) {
	games, err := t.GamesWithComputer(ctx, player)
	for _, g := range games {
		err = errors.Join(err,
			t.DeleteReview(ctx, g.PublicID), t.DeleteGameNotices(ctx, nullable(g.ID)), t.DeleteGameJobs(ctx, g.ID), t.DeleteGameNotes(ctx, g.ID),
			t.DropTurnsAfter(ctx, query.DropTurnsAfterParams{GameID: g.ID, Ply: -1}), t.DeleteSeats(ctx, g.ID), t.DeleteGame(ctx, g.ID),
		)
	}
	return len(games) > 0, err
}

// checkPresent refuses a game in which either player's account has been deleted.
func (g storedGame) checkPresent() error {
	if g.seats[0].Name == account.DeletedName || g.seats[1].Name == account.DeletedName {
		return ErrGone
	}
	return nil
}
