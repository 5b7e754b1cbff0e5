package tournaments

import (
	"context"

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
		byTournament[g.CompetitionID] = append(byTournament[g.CompetitionID], g)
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

func (e *stored) record(ctx context.Context, t *store.Tx, g games.Stored) error {
	p, end, result := e.Play.Rounds[g.Round-1][g.Board], g.Game.State, tournament.BothLose
	switch {
	case end.IsDraw():
		result = tournament.Drawn
	case end.HasWinner() && g.Player(end.Winner) == e.Entrants[p.Players[0]].ID:
		result = tournament.FirstWins
	case end.HasWinner():
		result = tournament.SecondWins
	}
	return e.decide(ctx, t, g.Round, g.Board, result, end.Reason == game.Forfeit || end.Reason == game.Aborted)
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
