package games

import (
	"context"

	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
)

// saveTurns stores each position that a change led to, or drops those it took back.
func saveTurns(ctx context.Context, t *store.Tx, g Stored, change game.Change) error {
	switch {
	case change.Ply < g.Ply:
		return t.DropTurnsAfter(ctx, query.DropTurnsAfterParams{GameID: g.ID, Ply: change.Ply})
	case change.Started() && !g.Game.Started():
		return t.AddTurn(ctx, query.AddTurnParams{GameID: g.ID, Position: change.Position.String(), PlayedAt: t.Now})
	}
	for _, p := range change.Played {
		err := t.AddTurn(ctx, query.AddTurnParams{
			GameID: g.ID, Ply: p.Ply, Turn: p.Turn.String(), Position: p.Position.String(), PlayedAt: t.Now,
			Automatic: p.Automatic,
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// LatestTurns lists up to most of a game's last turns, oldest first, and the numbers of those
// that the site played.
func (g Stored) LatestTurns(
	ctx context.Context, q *query.Queries, most int,
) (turns []engine.Turn, automatic []int, err error) {
	rows, err := q.TurnsAfter(ctx, query.TurnsAfterParams{GameID: g.ID, Ply: max(0, g.Ply-most)})
	if err != nil {
		return nil, nil, err
	}
	turns = make([]engine.Turn, len(rows))
	for i, row := range rows {
		if turns[i], err = engine.RestoreTurn(row.Turn); err != nil {
			return nil, nil, g.damaged(err)
		}
		if row.Automatic {
			automatic = append(automatic, row.Ply)
		}
	}
	return turns, automatic, nil
}

// storedHistory is a game.History that lasts as long as one transaction.
type storedHistory struct {
	ctx  context.Context
	q    *query.Queries
	game Stored
}

// History gives the rules the game's earlier positions. It is valid only as long as q's transaction.
func (g Stored) History(ctx context.Context, q *query.Queries) game.History {
	return storedHistory{ctx, q, g}
}

func (h storedHistory) At(ply int) (engine.Position, error) {
	text, err := h.q.PositionAt(h.ctx, query.PositionAtParams{GameID: h.game.ID, Ply: ply})
	if err != nil {
		return engine.Position{}, store.OrMissing(err, model.ErrNotFound)
	}
	return h.game.readPosition(text, ply)
}

func (h storedHistory) Occurrences(p engine.Position, ply int) (int, error) {
	count, err := h.q.Occurrences(h.ctx, query.OccurrencesParams{GameID: h.game.ID, Position: p.String(), Ply: ply})
	return int(count), err
}

// Positions is the game so far, oldest first.
func (g Stored) Positions(ctx context.Context, q *query.Queries) ([]engine.Position, error) {
	texts, err := q.Positions(ctx, g.ID)
	if err != nil {
		return nil, err
	}
	positions := make([]engine.Position, len(texts))
	for i, text := range texts {
		if positions[i], err = g.readPosition(text, i); err != nil {
			return nil, err
		}
	}
	return positions, nil
}
