package db

import (
	"context"
	"math"
	"slices"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/engine"
	"zarsiztavla/engine/match"
)

// AllTurns asks Game for every turn.
const AllTurns = math.MaxInt32

// Game is a game as viewer may see it, with up to that many of its latest
// turns. Nothing is replayed, so a correction to the rules cannot break it.
func (d *DB) Game(ctx context.Context, id match.ID, viewer account.ID, turns int) (match.Game, error) {
	var game match.Game
	err := d.readers.transact(ctx, func(q *query.Queries) error {
		g, err := loadGame(ctx, q, id)
		if err != nil {
			return err
		}
		game = g.seenBy(viewer)
		written, err := q.TurnsAfter(ctx, query.TurnsAfterParams{GameID: g.ID, Ply: max(0, g.Ply-turns)})
		if err != nil {
			return err
		}
		game.Turns = make([]engine.Turn, len(written))
		for i, text := range written {
			if game.Turns[i], err = engine.RestoreTurn(text); err != nil {
				return damaged(g.ID, err)
			}
		}
		return nil
	})
	return game, err
}

// OpenGames lists all of a player's unfinished games, without their turns.
// Those that wait for the player come first, and the longest idle first.
func (d *DB) OpenGames(ctx context.Context, player account.ID) ([]match.Game, error) {
	rows, err := d.readers.OpenGames(ctx, player)
	if err != nil {
		return nil, err
	}
	games, err := gamesSeenBy(player, rows)
	slices.SortStableFunc(games, func(a, b match.Game) int {
		switch waiting := a.Standing().Waiting(); {
		case waiting == b.Standing().Waiting():
			return a.Changed.Compare(b.Changed)
		case waiting:
			return -1
		default:
			return 1
		}
	})
	return games, err
}

// FinishedGames lists up to most of a player's finished games, newest first and
// without their turns. If before is set, the list goes on from that game.
func (d *DB) FinishedGames(ctx context.Context, player account.ID, before match.ID, most int) ([]match.Game, error) {
	page := query.FinishedGamesParams{PlayerID: player, EndedAt: math.MaxInt64, Most: int64(most)}
	if before != "" {
		last, err := loadGame(ctx, d.readers.Queries, before)
		if err != nil {
			return nil, err
		}
		page.EndedAt, page.GameID = last.UpdatedAt, last.ID // a game's last change is its end
	}
	rows, err := d.readers.FinishedGames(ctx, page)
	if err != nil {
		return nil, err
	}
	return gamesSeenBy(player, rows)
}

func gamesSeenBy(viewer account.ID, rows []query.NamedGame) ([]match.Game, error) {
	games := make([]match.Game, len(rows))
	for i, row := range rows {
		g, err := decodeGame(row)
		if err != nil {
			return nil, err
		}
		games[i] = g.seenBy(viewer)
	}
	return games, nil
}
