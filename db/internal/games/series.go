package games

import (
	"cmp"
	"context"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/engine/bot"
	"zarsiztavla/engine/match"
)

// continueSeries makes the game that follows one which has just ended.
func continueSeries(ctx context.Context, t *store.Tx, g Stored, end match.State) error {
	next := end.Next()
	if g.Level() != 0 {
		next = bot.Prepare(next)
	}
	players := [2]account.ID{g.Player(match.Challenger), g.Player(match.Accepter)}
	_, err := Add(ctx, t, New{Match: next, Players: players, Origin: match.FromSeries, Run: g.run(), Series: g.SeriesID, Event: g.Event(), Board: g.Board})
	return err
}

// SeriesGames is all the games of a game's series, oldest first, or the game alone.
func (g Stored) SeriesGames(ctx context.Context, q *query.Queries) ([]Stored, error) {
	if g.SeriesID == "" {
		return []Stored{g}, nil
	}
	return decodeGames(q.SeriesGames(ctx, g.SeriesID))
}

// parts is what a viewer may know of a game's series.
func (g Stored) parts(ctx context.Context, q *query.Queries) ([]match.Part, error) {
	series, err := g.SeriesGames(ctx, q)
	if err != nil {
		return nil, err
	}
	return partsOf(series), nil
}

// partsOf is empty for a single game.
func partsOf(series []Stored) []match.Part {
	if series[0].SeriesID == "" {
		return nil
	}
	return store.Map(series, func(g Stored) match.Part { return match.Part{State: g.Match.State, ID: g.PublicID} })
}

// wholeSeries is Whole for each game of a series that has been loaded.
func (s Store) wholeSeries(ctx context.Context, q *query.Queries, series []Stored, viewer account.ID, turns int) (games []match.Game, err error) {
	games, parts := s.seenBy(viewer, series), partsOf(series)
	for i, g := range series {
		games[i].Series = parts
		if games[i].Event, err = g.eventSeenBy(ctx, q, viewer, s.Now()); err != nil {
			return nil, err
		}
		if games[i].Turns, games[i].Automatic, err = g.LatestTurns(ctx, q, turns); err != nil {
			return nil, err
		}
	}
	return games, nil
}

// Series lists the games of a series, oldest first, each with up to that many of its latest turns.
func (s Store) Series(ctx context.Context, id match.ID, viewer account.ID, turns int) (games []match.Game, err error) {
	err = s.Read(ctx, func(q *query.Queries) error {
		series, err := decodeGames(q.SeriesGames(ctx, id))
		if err != nil || len(series) == 0 {
			return cmp.Or(err, store.ErrNotFound)
		}
		games, err = s.wholeSeries(ctx, q, series, viewer, turns)
		return err
	})
	return games, err
}
