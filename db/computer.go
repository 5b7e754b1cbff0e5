package db

import (
	"context"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/engine"
	"zarsiztavla/engine/match"
)

// ComputerGame is what the computer needs to act in a game.
type ComputerGame struct {
	match.View
	Player account.ID
	Level  match.Level
	// Positions is the game so far, oldest first.
	Positions []engine.Position
	// Opponent is the person.
	Opponent account.ID
}

// ComputerGame is a game as the computer sees it.
func (d *DB) ComputerGame(ctx context.Context, id match.ID) (game ComputerGame, err error) {
	err = d.core.Read(ctx, func(q *query.Queries) error {
		g, err := games.Load(ctx, q, id)
		if err != nil {
			return err
		}
		positions, err := g.Positions(ctx, q)
		game = ComputerGame{g.Match.SeenBy(match.Accepter), g.Player(match.Accepter), g.Level(), positions, g.Player(match.Challenger)}
		return err
	})
	return game, err
}
