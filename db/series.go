package db

import (
	"cmp"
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

// parts is what a viewer may know of a game's series.
func (g storedGame) parts(ctx context.Context, q *query.Queries) ([]match.Part, error) {
	series, err := g.series(ctx, q)
	if err != nil {
		return nil, err
	}
	return partsOf(series), nil
}

// partsOf is empty for a single game.
func partsOf(series []storedGame) []match.Part {
	if series[0].SeriesID == "" {
		return nil
	}
	return each(series, func(g storedGame) match.Part { return match.Part{State: g.match.State, ID: g.PublicID} })
}

// wholeSeries is whole for each game of a series that has been loaded.
func (d *DB) wholeSeries(ctx context.Context, q *query.Queries, series []storedGame, viewer account.ID, turns int) (games []match.Game, err error) {
	games, parts := d.seenBy(viewer, series), partsOf(series)
	for i, g := range series {
		games[i].Series = parts
		if games[i].Turns, games[i].Automatic, err = g.latestTurns(ctx, q, turns); err != nil {
			return nil, err
		}
	}
	return games, nil
}

// Series lists the games of a series, oldest first, each with up to that many of its latest turns.
func (d *DB) Series(ctx context.Context, id match.ID, viewer account.ID, turns int) (games []match.Game, err error) {
	err = d.readers.transact(ctx, func(q *query.Queries) error {
		series, err := decodeGames(q.SeriesGames(ctx, id))
		if err != nil || len(series) == 0 {
			return cmp.Or(err, ErrNotFound)
		}
		games, err = d.wholeSeries(ctx, q, series, viewer, turns)
		return err
	})
	return games, err
}
