package reviews

import (
	"context"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/policy"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/db/model"
	"zarsiztavla/engine"
)

// Withheld lists, by their index in a line, the positions in which the player may not have the engine's
// opinion. Each has the player's own game that is the cause, or the zero value if the game is somebody else's.
func (s Store) Withheld(
	ctx context.Context, player account.ID, line []engine.Position,
) (map[int]model.ProtectedGame, error) {
	guarded, err := s.guardedPositions(ctx, player)
	if err != nil {
		return nil, err
	}
	protected := policy.NewProtected()
	protected.Guard(guarded, line)
	own, err := s.db.Reader.PositionsInPlay(ctx, query.PositionsInPlayParams{PlayerID: player, Ply: policy.OpeningPlies})
	if err != nil {
		return nil, err
	}
	for _, row := range own {
		position, err := engine.ParsePosition(row.Position)
		if err != nil {
			return nil, store.Damaged("game", err)
		}
		protected.Add(position, model.ProtectedGame{Game: row.PublicID, Name: row.Name}, row.Ply == row.Latest)
	}
	return protected.Along(line), nil
}

// guardedPositions lists the present positions of all rated games and competition games. If the asker is a bot, it
// leaves out the bot's own games, since a bot may use an engine.
func (s Store) guardedPositions(ctx context.Context, asker account.ID) ([]engine.Position, error) {
	stored, err := s.db.Reader.GuardedPositions(ctx, query.GuardedPositionsParams{Asker: asker, Ply: policy.GuardedFrom})
	if err != nil {
		return nil, err
	}
	positions := make([]engine.Position, len(stored))
	for i, text := range stored {
		if positions[i], err = engine.ParsePosition(text); err != nil {
			return nil, store.Damaged("game", err)
		}
	}
	return positions, nil
}
