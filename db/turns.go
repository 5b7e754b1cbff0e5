package db

import (
	"context"

	"zarsiztavla/db/internal/query"
	"zarsiztavla/engine"
	"zarsiztavla/engine/match"
)

// saveTurns stores each position that a change led to, or drops those it took back.
func (t *tx) saveTurns(ctx context.Context, g storedGame, change match.Change) error {
	switch {
	case change.Ply < g.Ply:
		return t.DropTurnsAfter(ctx, query.DropTurnsAfterParams{GameID: g.ID, Ply: change.Ply})
	case change.Started() && !g.match.Started():
		return t.AddTurn(ctx, query.AddTurnParams{GameID: g.ID, Position: change.Position.String(), PlayedAt: t.now})
	}
	for _, p := range change.Played {
		err := t.AddTurn(ctx, query.AddTurnParams{GameID: g.ID, Ply: p.Ply, Turn: p.Turn.String(), Position: p.Position.String(), PlayedAt: t.now, Automatic: p.Automatic})
		if err != nil {
			return err
		}
	}
	return nil
}

// latestTurns lists up to most of a game's last turns, oldest first, and the numbers of those
// that the site played.
func (g storedGame) latestTurns(ctx context.Context, q *query.Queries, most int) (turns []engine.Turn, automatic []int, err error) {
	rows, err := q.TurnsAfter(ctx, query.TurnsAfterParams{GameID: g.ID, Ply: max(0, g.Ply-most)})
	turns = make([]engine.Turn, len(rows))
	for i, row := range rows {
		if turns[i], err = engine.RestoreTurn(row.Turn); err != nil {
			return nil, nil, g.damaged(err)
		}
		if row.Automatic {
			automatic = append(automatic, row.Ply)
		}
	}
	return turns, automatic, err
}

// turnsSince counts the turns since the last that a seat's player made themselves.
func (g storedGame) turnsSince(ctx context.Context, q *query.Queries, seat match.Seat) (int, error) {
	parity := int64(0)
	if seat == g.match.First {
		parity = 1
	}
	own, err := q.LastOwnTurn(ctx, query.LastOwnTurnParams{GameID: g.ID, Parity: parity})
	return g.Ply - own, orMissing(err, nil)
}

// storedHistory is a match.History that lasts as long as one transaction.
type storedHistory struct {
	ctx  context.Context
	q    *query.Queries
	game storedGame
}

func (g storedGame) history(ctx context.Context, q *query.Queries) match.History {
	return storedHistory{ctx, q, g}
}

func (h storedHistory) At(ply int) (engine.Position, error) {
	text, err := h.q.PositionAt(h.ctx, query.PositionAtParams{GameID: h.game.ID, Ply: ply})
	if err != nil {
		return engine.Position{}, orMissing(err, ErrNotFound)
	}
	return h.game.readPosition(text)
}

func (h storedHistory) Occurrences(p engine.Position, ply int) (int, error) {
	count, err := h.q.Occurrences(h.ctx, query.OccurrencesParams{GameID: h.game.ID, Position: p.String(), Ply: ply})
	return int(count), err
}
