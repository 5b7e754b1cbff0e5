package db

import (
	"context"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/engine/bot"
	"zarsiztavla/engine/match"
)

// continueSeries makes the game that follows one which has just ended.
func (t *tx) continueSeries(ctx context.Context, g storedGame, end match.State) error {
	next := end.Next()
	if g.level() != 0 {
		next = next.Prepared(bot.Picks())
	}
	_, err := t.addGame(ctx, next, [2]account.ID{g.player(match.Challenger), g.player(match.Accepter)}, g.SeriesID)
	return err
}

// series is all the games of a game's series, oldest first, or the game alone.
func (g storedGame) series(ctx context.Context, q *query.Queries) ([]storedGame, error) {
	if g.SeriesID == "" {
		return []storedGame{g}, nil
	}
	return decodeGames(q.SeriesGames(ctx, g.SeriesID))
}

// parts is what a viewer may know of a game's series. It is empty for a single game.
func (g storedGame) parts(ctx context.Context, q *query.Queries) ([]match.Part, error) {
	if g.SeriesID == "" {
		return nil, nil
	}
	games, err := g.series(ctx, q)
	return each(games, func(g storedGame) match.Part { return match.Part{State: g.match.State, ID: g.PublicID} }), err
}

// Series lists the games of a series with all their turns, oldest first.
func (d *DB) Series(ctx context.Context, id match.ID, viewer account.ID) (games []match.Game, err error) {
	err = d.readers.transact(ctx, func(q *query.Queries) error {
		stored, err := decodeGames(q.SeriesGames(ctx, id))
		if err == nil && len(stored) == 0 {
			return ErrNotFound
		}
		games = d.seenBy(viewer, stored)
		for i := 0; err == nil && i < len(games); i++ {
			games[i].Turns, err = stored[i].latestTurns(ctx, q, All)
		}
		return err
	})
	return games, err
}
