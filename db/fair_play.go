package db

import (
	"context"
	"errors"
	"slices"

	"zarsiztavla/db/account"
	"zarsiztavla/db/club"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/engine"
	"zarsiztavla/engine/record"
)

// ErrInPlay refuses the engine's help with a game between people that is not over.
var ErrInPlay = errors.New("the engine gives no help with a game between people that is still being played")

const (
	// openingPlies is how many first turns many games share. The engine always helps with those.
	openingPlies = 4
	// lookahead is how far a line is withheld after it has come to a game's present position.
	lookahead = 4
)

// protected is what fair play keeps from one player, in their games with people.
type protected struct {
	// past holds the positions that a game has been in.
	past map[engine.Position]club.Rival
	// near holds, by hash and so whatever the mover's own number, each present position and
	// those one turn on.
	near map[uint64]club.Rival
}

// along names the game that each of a line's positions is withheld for, by its index.
func (p protected) along(line []engine.Position) map[int]club.Rival {
	first, withheld := 0, map[int]club.Rival{}
	if ordinary, _ := engine.Start(line[0].Pair()); line[0] == ordinary {
		first = openingPlies
	}
	for i := first; i < len(line); i++ {
		if rival, stood := p.past[line[i]]; stood {
			withheld[i] = rival
		}
		if rival, near := p.near[line[i].Hash()]; near {
			for j := i; j < min(i+lookahead, len(line)); j++ {
				withheld[j] = rival
			}
		}
	}
	return withheld
}

func (d *DB) protected(ctx context.Context, player account.ID) (protected, error) {
	all := protected{map[engine.Position]club.Rival{}, map[uint64]club.Rival{}}
	rows, err := d.readers.PositionsInPlay(ctx, query.PositionsInPlayParams{PlayerID: player, Ply: openingPlies})
	for _, row := range rows {
		p, err := engine.ParsePosition(row.Position)
		if err != nil {
			return all, damaged("game", err)
		}
		rival := club.Rival{Game: row.PublicID, Name: row.Name}
		if all.past[p] = rival; row.Ply == row.Latest {
			all.near[p.Hash()] = rival
			for _, turn := range p.AppendTurns(nil) {
				all.near[p.Play(turn).Hash()] = rival
			}
		}
	}
	return all, err
}

// Withheld lists, by their index in a line, the positions in which the engine's opinion would
// help the player against a person, each with that game.
func (d *DB) Withheld(ctx context.Context, player account.ID, line []engine.Position) (map[int]club.Rival, error) {
	all, err := d.protected(ctx, player)
	return all.along(line), err
}

// CheckFairPlay returns ErrInPlay if some line ends in a position that is Withheld.
//
// Deprecated: Withheld also names the game that is the cause.
func (d *DB) CheckFairPlay(ctx context.Context, player account.ID, lines ...[]engine.Position) error {
	all, err := d.protected(ctx, player)
	for _, line := range lines {
		if _, withheld := all.along(line)[len(line)-1]; withheld {
			return ErrInPlay
		}
	}
	return err
}

// CheckFairReview returns ErrInPlay if any position of some games is Withheld.
//
// Deprecated: Withheld says which positions, so that the rest can be shown.
func (d *DB) CheckFairReview(ctx context.Context, player account.ID, games ...record.Game) error {
	all, err := d.protected(ctx, player)
	if slices.ContainsFunc(games, func(g record.Game) bool { return len(all.along(g.Positions())) > 0 }) {
		return ErrInPlay
	}
	return err
}
