package games

import (
	"context"
	"strings"

	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
)

// shownContinuations is how many of the most played turns are shown for a position.
const shownContinuations = 5

// openingKey returns a position's key in the explorer. It leaves out the mover's own number, which does not affect the
// turns that they can make.
func openingKey(position string) string {
	board, pair, _ := strings.Cut(position, ":")
	return board + ":" + pair[len(pair)/2:]
}

// addOpening counts the first turns of a public game that has come to a result, unless it was very short, at odds or
// from a position.
func addOpening(ctx context.Context, t *store.Tx, g Stored, end game.State) error {
	ordinary := end.Odds.Size == 0 && !end.FromPosition()
	if !end.Public || !ordinary || end.Ply < game.CountedTurns || end.Reason == game.Aborted {
		return nil
	}
	turns, err := t.FirstTurns(ctx, query.FirstTurnsParams{GameID: g.ID, Ply: model.OpeningPlies})
	if err != nil {
		return err
	}
	for ply := 0; ply+1 < len(turns); ply++ {
		row := query.AddContinuationParams{Rules: g.Rules, Position: openingKey(turns[ply].Position), Turn: turns[ply+1].Turn}
		switch {
		case !end.HasWinner():
			row.Draws = 1
		case end.Winner == end.Mover(ply):
			row.Wins = 1
		default:
			row.Losses = 1
		}
		if err := t.AddContinuation(ctx, row); err != nil {
			return err
		}
	}
	return nil
}

// Continuations lists the turns that public games have most often played in a position of their opening.
func (s Store) Continuations(
	ctx context.Context, rules engine.Ruleset, p engine.Position,
) (played []model.Continuation, _ error) {
	rows, err := s.db.Reader.Continuations(ctx, query.ContinuationsParams{
		Rules: rules.String(), Position: openingKey(p.String()), Limit: shownContinuations,
	})
	if err != nil {
		return nil, err
	}
	for _, row := range rows {
		turn, err := p.ParseTurn(row.Turn)
		if err != nil {
			return nil, store.Damaged("opening", err)
		}
		played = append(played, model.Continuation{Turn: turn, Wins: row.Wins, Draws: row.Draws, Losses: row.Losses})
	}
	return played, nil
}
