package games

import (
	"context"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/bot"
	"zarsiztavla/engine/game"
)

// continueMatch makes the game that follows one which has just ended.
func continueMatch(ctx context.Context, t *store.Tx, g Stored, end game.State) error {
	next := end.Next()
	if g.Level() != 0 {
		next = bot.Prepare(next, store.NewSeed())
		next.Help = end.Help
	}
	players := [2]account.ID{g.Player(game.Challenger), g.Player(game.Accepter)}
	_, err := Add(ctx, t, New{
		Game: next, Players: players, Origin: game.FromMatch, Run: g.run(), Match: g.MatchID,
		Competition: g.Competition(), Board: g.Board,
	})
	return err
}

// MatchGames is all the games of a game's match, oldest first, or the game alone.
func (g Stored) MatchGames(ctx context.Context, q *query.Queries) ([]Stored, error) {
	if g.MatchID == "" {
		return []Stored{g}, nil
	}
	return decodeGames(q.MatchGames(ctx, g.MatchID))
}

// parts lists the games of this game's match, without their secrets.
func (g Stored) parts(ctx context.Context, q *query.Queries) ([]game.MatchGame, error) {
	match, err := g.MatchGames(ctx, q)
	if err != nil {
		return nil, err
	}
	return partsOf(match), nil
}

// partsOf is empty for a single game.
func partsOf(match []Stored) []game.MatchGame {
	if match[0].MatchID == "" {
		return nil
	}
	return store.Map(match, func(g Stored) game.MatchGame { return game.MatchGame{State: g.Game.State, ID: g.PublicID} })
}

// wholeMatch is Whole for each game of a match that has been loaded.
func (s Store) wholeMatch(
	ctx context.Context, q *query.Queries, match []Stored, viewer account.ID, turns int,
) (games []game.Snapshot, err error) {
	games, parts := s.seenBy(viewer, match), partsOf(match)
	for i, g := range match {
		games[i].MatchGames = parts
		if games[i].Competition, err = g.competitionSeenBy(ctx, q, viewer, s.db.Now()); err != nil {
			return nil, err
		}
		if games[i].Turns, games[i].Automatic, err = g.LatestTurns(ctx, q, turns); err != nil {
			return nil, err
		}
	}
	return games, nil
}

// Match lists the games of a match, oldest first, each with up to that many of its latest turns.
func (s Store) Match(ctx context.Context, id game.ID, viewer account.ID, turns int) (games []game.Snapshot, err error) {
	err = s.db.Read(ctx, func(q *query.Queries) error {
		match, err := decodeGames(q.MatchGames(ctx, id))
		if err != nil {
			return err
		}
		if len(match) == 0 {
			return model.ErrNotFound
		}
		games, err = s.wholeMatch(ctx, q, match, viewer, turns)
		return err
	})
	return games, err
}
