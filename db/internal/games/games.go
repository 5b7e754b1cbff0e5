// Package games loads and saves games, with all that follows from an action in one.
package games

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/engine"
	"zarsiztavla/engine/match"
)

// Store is the part of db.DB that this package provides.
type Store struct{ *store.DB }

// Game is a game as viewer may see it, with up to that many of its latest
// turns. Nothing is replayed, so a correction to the rules cannot break it.
func (s Store) Game(ctx context.Context, id match.ID, viewer account.ID, turns int) (game match.Game, err error) {
	err = s.Read(ctx, func(q *query.Queries) error {
		g, err := Load(ctx, q, id)
		if err != nil {
			return err
		}
		game, err = g.Whole(ctx, q, viewer, turns, s.Now())
		return err
	})
	return game, err
}

// Whole is a game as a viewer may see it, with its series and up to that many of its latest turns.
func (g Stored) Whole(ctx context.Context, q *query.Queries, viewer account.ID, turns int, now time.Time) (game match.Game, err error) {
	game = g.seenBy(viewer, now)
	if game.Event, err = g.eventSeenBy(ctx, q, viewer, now); err != nil {
		return game, err
	}
	if game.Series, err = g.parts(ctx, q); err != nil {
		return game, err
	}
	game.Turns, game.Automatic, err = g.LatestTurns(ctx, q, turns)
	return game, err
}

// PositionAt is a game's position after that many turns.
func (s Store) PositionAt(ctx context.Context, id match.ID, ply int) (engine.Position, error) {
	g, err := Load(ctx, s.Reader, id)
	if err != nil {
		return engine.Position{}, err
	}
	return g.history(ctx, s.Reader).At(ply)
}

// OpenGames lists all of a player's unfinished games, without their turns. Those
// that wait for the player come first, by deadline and then the longest idle first.
func (s Store) OpenGames(ctx context.Context, player account.ID) ([]match.Game, error) {
	stored, err := InPlay(ctx, s.Reader, player)
	games := s.seenBy(player, stored)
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

func (s Store) seenBy(viewer account.ID, stored []Stored) []match.Game {
	games, now := make([]match.Game, len(stored)), s.Now()
	for i, g := range stored {
		games[i] = g.seenBy(viewer, now)
	}
	return games
}
