package policy

import (
	"cmp"

	"zarsiztavla/db/model"
	"zarsiztavla/engine"
)

const (
	// OpeningPlies is how many turns at the start of a game the engine always helps with, since many games share them.
	OpeningPlies = 4
	// GuardedFrom is the number of turns after which nobody at all gets the engine's help with a rated game or a
	// competition's. Protecting such a game sooner would keep others from studying its opening.
	GuardedFrom = 11
	// lookahead is for how many more turns a line is withheld once it has reached a game's present position.
	lookahead = 4
)

// Protected holds the positions with which fair play forbids the engine to help one reader.
type Protected struct {
	// past holds the positions that a game has been in.
	past map[engine.Position]model.ProtectedGame
	// near holds each game's present position, and the positions one turn later. They are keyed by hash, which ignores the
	// mover's own number.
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

// Guard protects the present positions of other people's games, if the line may come near them. It does not say which
// game a position is from. Call it before Add, so that the reader's own game is still named.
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

// Along maps the index of each withheld position in a line to the game that it is withheld for.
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
