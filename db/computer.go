package db

import (
	"context"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/games"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
)

// ComputerGame is what the computer needs to act in a game.
type ComputerGame struct {
	game.View
	Player account.ID
	Level  game.Level
	// Positions is the game so far, oldest first.
	Positions []engine.Position
	// Opponent is the person.
	Opponent account.ID
}

// ComputerGame is a game as the computer sees it.
func (d *DB) ComputerGame(ctx context.Context, id game.ID) (found ComputerGame, err error) {
	err = d.core.Read(ctx, func(q *query.Queries) error {
		g, err := games.Load(ctx, q, id)
		if err != nil {
			return err
		}
		positions, err := g.Positions(ctx, q)
		if err != nil {
			return err
		}
		found = ComputerGame{
			View: g.Game.SeenBy(game.Accepter), Player: g.Player(game.Accepter), Level: g.Level(),
			Positions: positions, Opponent: g.Player(game.Challenger),
		}
		return nil
	})
	return found, err
}
