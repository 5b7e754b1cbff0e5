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
	"zarsiztavla/engine/game"
)

// Store has this package's reads and writes. It is the field Games of db.DB.
type Store struct {
	db *store.DB
	// PickSeed gives the seed of the computer's picks in a game that a player starts with it.
	PickSeed func() uint64
}

// NewStore makes a Store on an open database.
func NewStore(db *store.DB) Store { return Store{db: db, PickSeed: store.NewSeed} }

// Game is a game as viewer may see it, with up to that many of its latest
// turns. Nothing is replayed, so a correction to the rules cannot break it.
func (s Store) Game(ctx context.Context, id game.ID, viewer account.ID, turns int) (game game.Snapshot, err error) {
	err = s.db.Read(ctx, func(q *query.Queries) error {
		g, err := Load(ctx, q, id)
		if err != nil {
			return err
		}
		game, err = g.Whole(ctx, q, viewer, turns, s.db.Now())
		return err
	})
	return game, err
}

// Whole is a game as a viewer may see it, with its match and up to that many of its latest turns.
func (g Stored) Whole(
	ctx context.Context, q *query.Queries, viewer account.ID, turns int, now time.Time,
) (game game.Snapshot, err error) {
	game = g.seenBy(viewer, now)
	if game.Competition, err = g.competitionSeenBy(ctx, q, viewer, now); err != nil {
		return game, err
	}
	if game.MatchGames, err = g.parts(ctx, q); err != nil {
		return game, err
	}
	game.Turns, game.Automatic, err = g.LatestTurns(ctx, q, turns)
	return game, err
}

// OpenGames lists all of a player's unfinished games, without their turns. Those
// that wait for the player come first, by deadline and then the longest idle first.
func (s Store) OpenGames(ctx context.Context, player account.ID) ([]game.Snapshot, error) {
	stored, err := InPlay(ctx, s.db.Reader, player)
	games := s.seenBy(player, stored)
	slices.SortStableFunc(games, func(a, b game.Snapshot) int {
		return cmp.Or(cmp.Compare(urgency(a), urgency(b)), a.Changed.Compare(b.Changed))
	})
	return games, err
}

func urgency(g game.Snapshot) int64 {
	switch {
	case !g.SeatStatus().Waiting() && !g.Awaits(g.Viewer):
		return math.MaxInt64
	case !g.Clocks[g.Viewer].Running():
		return math.MaxInt64 - 1
	default:
		return g.Clocks[g.Viewer].Deadline.UnixMilli()
	}
}

func (s Store) seenBy(viewer account.ID, stored []Stored) []game.Snapshot {
	games, now := make([]game.Snapshot, len(stored)), s.db.Now()
	for i, g := range stored {
		games[i] = g.seenBy(viewer, now)
	}
	return games
}
