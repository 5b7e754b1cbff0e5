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
// It reads only the games that the line comes near.
func (s Store) Withheld(
	ctx context.Context, player account.ID, line []engine.Position,
) (map[int]model.ProtectedGame, error) {
	protected, nearby := policy.NewProtected(), store.List(policy.MadePointsNear(line))
	err := s.db.Read(ctx, func(q *query.Queries) error {
		if err := protectGuarded(ctx, q, protected, player, nearby); err != nil {
			return err
		}
		// A visitor has no games, and a bot may use an engine in its own.
		if asker, err := q.PlayerByID(ctx, player); err != nil || asker.Bot {
			return store.OrMissing(err, nil)
		}
		if err := protectOwnPresent(ctx, q, protected, player, nearby); err != nil {
			return err
		}
		return protectOwnPast(ctx, q, protected, player, line)
	})
	if err != nil {
		return nil, err
	}
	return protected.Along(line), nil
}

// WithheldAtEnd is Withheld for the last position of a line alone. It costs the same however long the line is.
func (s Store) WithheldAtEnd(
	ctx context.Context, player account.ID, line []engine.Position,
) (cause model.ProtectedGame, withheld bool, _ error) {
	line = policy.Ending(line)
	all, err := s.Withheld(ctx, player, line)
	cause, withheld = all[len(line)-1]
	return cause, withheld, err
}

// protectGuarded protects where the rated games and those of competitions stand, but for those of an asker that is a
// bot. It comes first, so that a reader's own game is named.
func protectGuarded(
	ctx context.Context, q *query.Queries, protected policy.Protected, asker account.ID, madePoints string,
) error {
	stored, err := q.GuardedPositions(ctx, query.GuardedPositionsParams{
		MadePoints: madePoints, Asker: asker, Ply: policy.GuardedFrom,
	})
	if err != nil {
		return err
	}
	for _, text := range stored {
		position, err := engine.ParsePosition(text)
		if err != nil {
			return store.Damaged("game", err)
		}
		protected.AddPresent(position, model.ProtectedGame{})
	}
	return nil
}

func protectOwnPresent(
	ctx context.Context, q *query.Queries, protected policy.Protected, player account.ID, madePoints string,
) error {
	rows, err := q.OwnPresentPositions(ctx, query.OwnPresentPositionsParams{
		MadePoints: madePoints, PlayerID: player, Ply: policy.OpeningPlies,
	})
	if err != nil {
		return err
	}
	for _, row := range rows {
		position, err := engine.ParsePosition(row.Position)
		if err != nil {
			return store.Damaged("game", err)
		}
		protected.AddPresent(position, model.ProtectedGame{Game: row.PublicID, Name: row.Name})
	}
	return nil
}

func protectOwnPast(
	ctx context.Context, q *query.Queries, protected policy.Protected, player account.ID, line []engine.Position,
) error {
	rows, err := q.OwnPastPositions(ctx, query.OwnPastPositionsParams{
		Positions: store.List(store.Map(line, engine.Position.String)), PlayerID: player, Ply: policy.OpeningPlies,
	})
	if err != nil {
		return err
	}
	for _, row := range rows {
		position, err := engine.ParsePosition(row.Position)
		if err != nil {
			return store.Damaged("game", err)
		}
		protected.AddPast(position, model.ProtectedGame{Game: row.PublicID, Name: row.Name})
	}
	return nil
}
