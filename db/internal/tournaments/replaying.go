package tournaments

import (
	"context"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/players"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/problem"
	"zarsiztavla/engine/tournament"
)

// reopenTime is how long after a tournament's end a forfeit can be played again. Without it, that of a final never
// could. A live game begins at once, so it must not be sprung on players who have gone home.
func (e *stored) reopenTime() time.Duration {
	if e.Terms.IsLive() {
		return 30 * time.Minute
	}
	return game.Day
}

// These errors say why a forfeit cannot be played again.
var (
	ErrNotForfeit = problem.New(problem.Conflict, "not_forfeit", "that is not a forfeited game of this tournament")
	ErrSuperseded = problem.New(problem.Conflict, "later_round", "a later round was paired by that result")
	ErrPlayerGone = problem.New(problem.Conflict, "player_gone", "one of its players is no longer in the tournament")
	ErrPlayerBusy = problem.New(problem.Conflict, "player_busy",
		"one of its players is in a live game, which must end first")
)

// ReplayGame has the pairing of a forfeited game played again. A repeat changes nothing while that is in play.
func (s Store) ReplayGame(ctx context.Context, id model.TournamentID, by account.ID, forfeited game.ID) error {
	return s.manageEvenIfOver(ctx, id, by, func(ctx context.Context, t *store.Tx, e *stored) error {
		played, err := t.CompetitionGames(ctx, e.competitionID())
		if err != nil {
			return err
		}
		for _, row := range played {
			if row.PublicID != forfeited {
				continue
			}
			g, err := games.Load(ctx, t.Queries, forfeited)
			if err != nil {
				return err
			}
			if _, forfeit := resultOf(g, 0); forfeit {
				return e.replay(ctx, t, row.Round, row.Board)
			}
		}
		return ErrNotForfeit
	})
}

// ReplayPairing is ReplayGame for the pairing that a player has in a round. That may be a forfeit which had no game.
func (s Store) ReplayPairing(
	ctx context.Context, id model.TournamentID, by account.ID, round int, name account.Key,
) error {
	return s.manageEvenIfOver(ctx, id, by, func(ctx context.Context, t *store.Tx, e *stored) error {
		player, err := t.PlayerByKey(ctx, name)
		if err != nil {
			return store.OrMissing(err, ErrNotEntered)
		}
		seed := e.seedOf(player.ID)
		if seed == tournament.Nobody {
			return ErrNotEntered
		}
		if round < 1 || round > len(e.Play.Rounds) {
			return ErrNotForfeit
		}
		for board, p := range e.Play.Rounds[round-1] {
			if p.Players[0] == seed || p.Players[1] == seed {
				return e.replay(ctx, t, round, board)
			}
		}
		return ErrNotForfeit
	})
}

// replay takes back a pairing's forfeit and starts a new game, or a new match. The forfeit was not rated, so no rating
// has to be undone.
func (e *stored) replay(ctx context.Context, t *store.Tx, round, board int) error {
	p := &e.Play.Rounds[round-1][board]
	switch {
	case e.Stage.Over() && !e.ReopensUntil.After(t.Time()):
		return ErrOver
	case p.Replayed && p.Result == tournament.Pending:
		return nil
	case !p.Forfeit:
		return ErrNotForfeit
	case e.Play.Superseded(round):
		return ErrSuperseded
	case !e.Play.Replayable(round, board):
		return ErrPlayerGone
	}
	if e.Terms.IsLive() {
		busy, err := games.Busy(ctx, t, e.Entrants[p.Players[0]].ID, e.Entrants[p.Players[1]].ID)
		if err != nil {
			return err
		}
		if len(busy) > 0 {
			return ErrPlayerBusy
		}
	}
	if e.Stage == model.Finished {
		if err := e.reopen(ctx, t); err != nil {
			return err
		}
	}
	if err := e.stopCountdown(ctx, t); err != nil {
		return err
	}
	p.Result, p.Forfeit, p.Replayed = tournament.Pending, false, true
	if err := t.ReopenPairing(ctx, query.ReopenPairingParams{TournamentID: e.ID, Round: round, Board: board}); err != nil {
		return err
	}
	if err := e.addGame(ctx, t, round, board); err != nil {
		return err
	}
	return t.Tell(ctx, e.competitionID(), model.Replayed, 0, e.concerned(t)...)
}

// reopen takes back a tournament's end. It refuses if one of its players has since become unable to be in it, because
// taking them out would change a table that they had earned.
func (e *stored) reopen(ctx context.Context, t *store.Tx) error {
	for _, id := range e.present() {
		player, err := t.PlayerByID(ctx, id)
		if err != nil {
			return err
		}
		role, err := players.RoleIn(ctx, t.Queries, e.Club, id)
		if err != nil {
			return err
		}
		if player.Suspended || player.Kind != account.Member || player.Bot && !e.Bots || e.Club != "" && !role.Inside() {
			return ErrPlayerGone
		}
	}
	e.Stage, e.ReopensUntil = model.Playing, time.Time{}
	if err := t.UnplaceEntrants(ctx, e.ID); err != nil {
		return err
	}
	return e.retire(ctx, t, model.Champion, model.Ended)
}
