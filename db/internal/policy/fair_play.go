package policy

import (
	"zarsiztavla/db/club"
	"zarsiztavla/engine"
)

const (
	// OpeningPlies is how many first turns many games share. The engine always helps with those.
	OpeningPlies = 4
	// lookahead is how far a line is withheld after it has come to a game's present position.
	lookahead = 4
)

// Protected is what fair play keeps from one player, in their games with people.
type Protected struct {
	// past holds the positions that a game has been in.
	past map[engine.Position]club.Rival
	// near holds, by hash and so whatever the mover's own number, each present position and
	// those one turn on.
	near map[uint64]club.Rival
}

// NewProtected protects nothing yet.
func NewProtected() Protected {
	return Protected{map[engine.Position]club.Rival{}, map[uint64]club.Rival{}}
}

// Add protects a position of a game's. present is set for the one that it is in now.
func (p Protected) Add(position engine.Position, game club.Rival, present bool) {
	p.past[position] = game
	if present {
		p.near[position.Hash()] = game
		for _, turn := range position.AppendTurns(nil) {
			p.near[position.Play(turn).Hash()] = game
		}
	}
}

// Along names the game that each of a line's positions is withheld for, by its index.
func (p Protected) Along(line []engine.Position) map[int]club.Rival {
	first, withheld := 0, map[int]club.Rival{}
	if ordinary, _ := engine.Start(line[0].Pair()); line[0] == ordinary {
		first = OpeningPlies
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
