package reviews

import (
	"context"
	"slices"

	"zarsiztavla/db/account"
	"zarsiztavla/db/club"
	"zarsiztavla/db/internal/policy"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/internal/store"
	"zarsiztavla/engine"
	"zarsiztavla/engine/problem"
	"zarsiztavla/engine/record"
)

// ErrInPlay refuses the engine's help with a game between people that is not over.
var ErrInPlay = problem.New(problem.Forbidden, "in_play",
	"the engine gives no help with a game between people that is still being played")

func (s Store) protected(ctx context.Context, player account.ID) (policy.Protected, error) {
	all := policy.NewProtected()
	rows, err := s.Reader.PositionsInPlay(ctx, query.PositionsInPlayParams{PlayerID: player, Ply: policy.OpeningPlies})
	for _, row := range rows {
		p, err := engine.ParsePosition(row.Position)
		if err != nil {
			return all, store.Damaged("game", err)
		}
		all.Add(p, club.Rival{Game: row.PublicID, Name: row.Name}, row.Ply == row.Latest)
	}
	return all, err
}

// Withheld lists, by their index in a line, the positions in which the engine's opinion would
// help the player against a person, each with that game.
func (s Store) Withheld(ctx context.Context, player account.ID, line []engine.Position) (map[int]club.Rival, error) {
	all, err := s.protected(ctx, player)
	return all.Along(line), err
}

// CheckFairPlay returns ErrInPlay if some line ends in a position that is Withheld.
//
// Deprecated: Withheld also names the game that is the cause.
func (s Store) CheckFairPlay(ctx context.Context, player account.ID, lines ...[]engine.Position) error {
	all, err := s.protected(ctx, player)
	for _, line := range lines {
		if _, withheld := all.Along(line)[len(line)-1]; withheld {
			return ErrInPlay
		}
	}
	return err
}

// CheckFairReview returns ErrInPlay if any position of some games is Withheld.
//
// Deprecated: Withheld says which positions, so that the rest can be shown.
func (s Store) CheckFairReview(ctx context.Context, player account.ID, games ...record.Game) error {
	all, err := s.protected(ctx, player)
	if slices.ContainsFunc(games, func(g record.Game) bool { return len(all.Along(g.Positions())) > 0 }) {
		return ErrInPlay
	}
	return err
}
