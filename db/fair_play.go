package db

import (
	"context"
	"errors"
	"slices"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/engine"
)

// ErrInPlay refuses the engine's help with a game between people that is not over.
var ErrInPlay = errors.New("the engine gives no help with a game between people that is still being played")

// OpeningPlies is how many first turns many games share. Only after them does a
// position that has passed belong to one game.
const OpeningPlies = 4

// CheckFairPlay returns ErrInPlay if the engine's opinion of a line would help the
// player against a person: if it goes through that game's position or one turn on from
// it, whatever the mover's own number, or ends where that game has been.
func (d *DB) CheckFairPlay(ctx context.Context, player account.ID, line []engine.Position) error {
	current, err := d.readers.PositionsInPlay(ctx, player)
	if len(current) == 0 {
		return err
	}
	near := map[uint64]bool{}
	for _, text := range current {
		p, err := engine.ParsePosition(text)
		if err != nil {
			return damaged("game", err)
		}
		near[p.Hash()] = true
		for _, turn := range p.AppendTurns(nil) {
			near[p.Play(turn).Hash()] = true
		}
	}
	stood, err := d.readers.StoodInPlay(ctx, query.StoodInPlayParams{PlayerID: player, Position: line[len(line)-1].String(), Ply: OpeningPlies})
	if stood > 0 || slices.ContainsFunc(line, func(p engine.Position) bool { return near[p.Hash()] }) {
		return ErrInPlay
	}
	return err
}
