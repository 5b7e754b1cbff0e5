package search

import (
	"slices"

	"zarsiztavla/engine"
)

// Ban forbids some turns for a while, to show what they are worth. The zero Ban forbids nothing.
// Call Forget between searches that have different Bans.
type Ban struct {
	// Plies is how long the Ban lasts. The root's turn is the first ply.
	Plies int
	// Forbids is asked about each legal turn, with the number of plies that have been played since the root.
	Forbids func(height int, p engine.Position, t engine.Turn) bool
}

// allowed removes the forbidden turns from those of p. A player who has no other turn keeps them all.
func (b Ban) allowed(height int, p engine.Position, turns []engine.Turn) []engine.Turn {
	if height >= b.Plies {
		return turns
	}
	forbidden := func(t engine.Turn) bool { return b.Forbids(height, p, t) }
	if !slices.ContainsFunc(turns, func(t engine.Turn) bool { return !forbidden(t) }) {
		return turns
	}
	return slices.DeleteFunc(turns, forbidden)
}

// salt keeps a position's entries in the tables apart by how long the Ban has yet to last.
func (b Ban) salt(height int) uint64 { return uint64(max(b.Plies-height, 0)) * 0xc2b2ae3d27d4eb4f }
