package db

import (
	"context"
	"errors"
	"slices"

	"zarsiztavla/db/account"
	"zarsiztavla/db/internal/query"
	"zarsiztavla/engine"
	"zarsiztavla/engine/record"
)

// ErrInPlay refuses the engine's help with a game between people that is not over.
var ErrInPlay = errors.New("the engine gives no help with a game between people that is still being played")

// openingPlies is how many first turns many games share. Only after them does a
// position that has passed belong to one game.
const openingPlies = 4

// opening is how many of a line's positions are those of an ordinary opening, if it is long enough.
func opening(line []engine.Position) int {
	if ordinary, _ := engine.Start(line[0].Pair()); line[0] != ordinary {
		return 0
	}
	return openingPlies
}

// CheckFairPlay returns ErrInPlay if the engine's opinion of some line would help the
// player against a person: if it goes through that game's position or one turn on from
// it, whatever the mover's own number, or ends where that game has been. An ordinary
// opening that a line has left behind does not count.
func (d *DB) CheckFairPlay(ctx context.Context, player account.ID, lines ...[]engine.Position) error {
	near, err := d.nearPlay(ctx, player)
	for i := 0; err == nil && len(near) > 0 && i < len(lines); i++ {
		last := query.StoodInPlayParams{PlayerID: player, Position: lines[i][len(lines[i])-1].String(), Ply: openingPlies}
		later := lines[i][min(opening(lines[i]), len(lines[i])-1):]
		var stood int64
		if stood, err = d.readers.StoodInPlay(ctx, last); stood > 0 || slices.ContainsFunc(later, func(p engine.Position) bool { return near[p.Hash()] }) {
			return ErrInPlay
		}
	}
	return err
}

// CheckFairReview is CheckFairPlay for whole games, and passes one that is only an ordinary opening.
func (d *DB) CheckFairReview(ctx context.Context, player account.ID, games ...record.Game) error {
	var lines [][]engine.Position
	for _, g := range games {
		if line := g.Positions(); len(line) > opening(line) {
			lines = append(lines, line)
		}
	}
	return d.CheckFairPlay(ctx, player, lines...)
}

// nearPlay holds the hashes of the positions in a player's games with people, and of
// those one turn on.
func (d *DB) nearPlay(ctx context.Context, player account.ID) (map[uint64]bool, error) {
	current, err := d.readers.PositionsInPlay(ctx, player)
	near := map[uint64]bool{}
	for _, text := range current {
		p, err := engine.ParsePosition(text)
		if err != nil {
			return nil, damaged("game", err)
		}
		near[p.Hash()] = true
		for _, turn := range p.AppendTurns(nil) {
			near[p.Play(turn).Hash()] = true
		}
	}
	return near, err
}
