package policy

import (
	"cmp"

	"zarsiztavla/db/model"
	"zarsiztavla/engine"
)

const (
	// OpeningPlies is how many first turns many games share. The engine always helps with those.
	OpeningPlies = 4
	// GuardedFrom is the count of turns from which nobody gets help with a rated game, or a competition's.
	// The twelfth turn is then to be played. Before it, a game would close the opening to those who study it.
	GuardedFrom = 11
	// lookahead is how far a line is withheld after it has come to a game's present position.
	lookahead = 4
)

// Protected is what fair play keeps from one reader.
type Protected struct {
	// past holds the positions that a game has been in.
	past map[engine.Position]model.ProtectedGame
	// near holds, by hash and so whatever the mover's own number, each present position and
	// those one turn on.
	near map[uint64]model.ProtectedGame
}

// NewProtected protects nothing yet.
func NewProtected() Protected {
	return Protected{map[engine.Position]model.ProtectedGame{}, map[uint64]model.ProtectedGame{}}
}

// Add protects a position of a game's. present is set for the one that it is in now.
func (p Protected) Add(position engine.Position, game model.ProtectedGame, present bool) {
	p.past[position] = game
	if present {
		p.addPresent(position, game)
	}
}

// Guard protects those present positions of other people's games that a line may come near, and names no game.
// It comes before Add, so that a reader's own game is named.
func (p Protected) Guard(present, line []engine.Position) {
	// A turn leaves the waiting player's made points as they are. That rules out nearly every game
	// before its turns are generated.
	met := map[madePoints]bool{}
	for _, position := range line {
		met[madePointsOf(position)], met[madePointsOf(position.Flipped())] = true, true
	}
	for _, position := range present {
		if met[madePointsOf(position.Flipped())] {
			p.addPresent(position, model.ProtectedGame{})
		}
	}
}

func (p Protected) addPresent(position engine.Position, game model.ProtectedGame) {
	p.near[position.Hash()] = game
	for _, turn := range position.AppendTurns(nil) {
		p.near[position.Play(turn).Hash()] = game
	}
}

// madePoints counts the mover's checkers on each point that has two or more.
type madePoints [engine.Bar]uint8

func madePointsOf(p engine.Position) (made madePoints) {
	for point := engine.Point(1); point < engine.Bar; point++ {
		if count := p.Checkers(point); count > 1 {
			made[point] = uint8(count)
		}
	}
	return made
}

// Along names the game that each of a line's positions is withheld for, by its index.
func (p Protected) Along(line []engine.Position) map[int]model.ProtectedGame {
	first, withheld := 0, map[int]model.ProtectedGame{}
	if ordinary, _ := engine.Start(line[0].Pair()); line[0] == ordinary {
		first = OpeningPlies
	}
	for i := first; i < len(line); i++ {
		if rival, stood := p.past[line[i]]; stood {
			withheld[i] = rival
		}
		if rival, near := p.near[line[i].Hash()]; near {
			for j := i; j < min(i+lookahead, len(line)); j++ {
				withheld[j] = cmp.Or(rival, withheld[j])
			}
		}
	}
	return withheld
}
