package tournaments

import (
	"context"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/tournament"
)

// RecordResults gives tournaments the results of games that have just ended, and makes the rounds that follow.
func RecordResults(ctx context.Context, t *store.Tx, ended []games.Stored) error {
	byTournament := map[game.CompetitionID][]games.Stored{}
	for _, g := range ended {
		recorded, err := recordAlone(ctx, t, g)
		if err != nil {
			return err
		}
		if !recorded {
			byTournament[g.CompetitionID] = append(byTournament[g.CompetitionID], g)
		}
	}
	for id, decided := range byTournament {
		err := change(ctx, t, model.TournamentID(id), func(e *stored) error {
			if e.Stage != model.Playing { // It has been cancelled, and its games with it.
				return nil
			}
			for _, g := range decided {
				if err := e.record(ctx, t, g); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// recordAlone records a result without loading its tournament, if nothing can follow from it: its round goes on,
// it is not to be replayed, and it has no no-show.
func recordAlone(ctx context.Context, t *store.Tx, g games.Stored) (recorded bool, _ error) {
	if len(noShows(g)) > 0 {
		return false, nil
	}
	id := model.TournamentID(g.CompetitionID)
	row, err := t.PairingInOpenRound(ctx, query.PairingInOpenRoundParams{
		ID: id, Round: g.Round, Board: g.Board, PlayerID: g.Player(game.Challenger),
	})
	if err != nil {
		return false, store.OrMissing(err, nil)
	}
	first := g.Player(game.Accepter)
	if row.Seed == row.Pairing.FirstSeed {
		first = g.Player(game.Challenger)
	}
	result, forfeit := resultOf(g, first)
	if result == tournament.Drawn && row.Format == tournament.Knockout {
		return false, nil
	}
	t.Wake(model.TournamentTopic(id))
	return true, t.DecidePairing(ctx, query.DecidePairingParams{
		TournamentID: id, Round: g.Round, Board: g.Board, Result: result, Forfeit: forfeit, Draws: row.Pairing.Draws,
	})
}

func (e *stored) record(ctx context.Context, t *store.Tx, g games.Stored) error {
	result, forfeit := resultOf(g, e.Entrants[e.Play.Rounds[g.Round-1][g.Board].Players[0]].ID)
	if e.leavesOutNoShows() {
		if err := e.leaveOut(ctx, t, noShows(g)...); err != nil {
			return err
		}
	}
	return e.decide(ctx, t, g.Round, g.Board, result, forfeit)
}

// resultOf is what a game gives the pairing that has that first player.
func resultOf(g games.Stored, first account.ID) (_ tournament.Result, forfeit bool) {
	end, result := g.Game.State, tournament.BothLose
	switch {
	case end.IsDraw():
		result = tournament.Drawn
	case end.HasWinner() && g.Player(end.Winner) == first:
		result = tournament.FirstWins
	case end.HasWinner():
		result = tournament.SecondWins
	}
	return result, end.Reason == game.Forfeit || end.Reason == game.Aborted
}

// decide records a game's result in its pairing. If that does not settle the pairing, it starts another game.
func (e *stored) decide(
	ctx context.Context, t *store.Tx, round, board int, result tournament.Result, forfeit bool,
) error {
	p := &e.Play.Rounds[round-1][board]
	*p = p.After(e.Format, result, forfeit, e.Play.Closed)
	err := t.DecidePairing(ctx, query.DecidePairingParams{
		TournamentID: e.ID, Round: round, Board: board, Result: p.Result, Forfeit: p.Forfeit, Draws: p.Draws,
	})
	if err != nil || p.Result != tournament.Pending {
		return err
	}
	return e.addGame(ctx, t, round, board)
}
