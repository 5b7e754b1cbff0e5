package db

import (
	"cmp"
	"context"
	"math"
	"slices"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/engine"
	"zarsiztavla/engine/match"
)

// All asks for every turn or message.
const All = math.MaxInt32

// Game is a game as viewer may see it, with up to that many of its latest
// turns. Nothing is replayed, so a correction to the rules cannot break it.
func (d *DB) Game(ctx context.Context, id match.ID, viewer account.ID, turns int) (game match.Game, err error) {
	err = d.readers.transact(ctx, func(q *query.Queries) error {
		g, err := loadGame(ctx, q, id)
		if err != nil {
			return err
		}
		game, err = d.whole(ctx, q, g, viewer, turns)
		return err
	})
	return game, err
}

// whole is a game with its series, and up to that many of its latest turns.
func (d *DB) whole(ctx context.Context, q *query.Queries, g storedGame, viewer account.ID, turns int) (game match.Game, err error) {
	game = g.seenBy(viewer, d.now())
	if game.Series, err = g.parts(ctx, q); err != nil {
		return game, err
	}
	game.Turns, game.Automatic, err = g.latestTurns(ctx, q, turns)
	return game, err
}

// PositionAt is a game's position after that many turns.
func (d *DB) PositionAt(ctx context.Context, id match.ID, ply int) (engine.Position, error) {
	g, err := loadGame(ctx, d.readers.Queries, id)
	if err != nil {
		return engine.Position{}, err
	}
	return g.history(ctx, d.readers.Queries).At(ply)
}

// OpenGames lists all of a player's unfinished games, without their turns. Those
// that wait for the player come first, by deadline and then the longest idle first.
func (d *DB) OpenGames(ctx context.Context, player account.ID) ([]match.Game, error) {
	stored, err := decodeGames(d.readers.OpenGames(ctx, player))
	games := d.seenBy(player, stored)
	slices.SortStableFunc(games, func(a, b match.Game) int {
		return cmp.Or(cmp.Compare(urgency(a), urgency(b)), a.Changed.Compare(b.Changed))
	})
	return games, err
}

func urgency(g match.Game) int64 {
	switch {
	case !g.Standing().Waiting() && !g.Awaits(g.Viewer):
		return math.MaxInt64
	case !g.Clocks[g.Viewer].Running():
		return math.MaxInt64 - 1
	default:
		return g.Clocks[g.Viewer].Deadline.UnixMilli()
	}
}

func (d *DB) seenBy(viewer account.ID, stored []storedGame) []match.Game {
	games, now := make([]match.Game, len(stored)), d.now()
	for i, g := range stored {
		games[i] = g.seenBy(viewer, now)
	}
	return games
}
