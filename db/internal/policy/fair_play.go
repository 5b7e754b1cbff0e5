package policy

import (
	"cmp"
	"slices"
	"strconv"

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

// AddPast protects a position that a game has been in.
func (p Protected) AddPast(position engine.Position, game model.ProtectedGame) {
	p.past[position.Even()] = game
}

// AddPresent protects the position that a game is in, and those one turn on. Of two games, the one added last is named.
func (p Protected) AddPresent(position engine.Position, game model.ProtectedGame) {
	position = position.Even()
	p.near[position.Hash()] = game
	for _, turn := range position.AppendTurns(nil) {
		p.near[position.Play(turn).Hash()] = game
	}
}

// MadePoints describes the points on which the player who waits has two checkers or more: a hexadecimal digit for
// each point, which is its count or 0. It is stored with a game, so its form must not change.
func MadePoints(p engine.Position) string {
	waiting, digits := p.Flipped(), []byte(nil)
	for point := engine.Point(1); point < engine.Bar; point++ {
		count := waiting.Checkers(point)
		if count < 2 {
			count = 0
		}
		digits = strconv.AppendInt(digits, int64(count), 16)
	}
	return string(digits)
}

// MadePointsNear lists the MadePoints of every present position that could withhold a part of a line. A turn leaves
// the waiting player's made points as they are, which rules out nearly every game before its turns are generated.
func MadePointsNear(line []engine.Position) (near []string) {
	for _, position := range line {
		near = append(near, MadePoints(position), MadePoints(position.Flipped()))
	}
	slices.Sort(near)
	return slices.Compact(near)
}

// Along maps the index of each withheld position in a line to the game that it is withheld for. Odds make no
// difference: a game's positions are protected as even ones, and the line is looked up as an even one.
func (p Protected) Along(line []engine.Position) map[int]model.ProtectedGame {
	first, withheld := 0, map[int]model.ProtectedGame{}
	if ordinary, _ := engine.Start(line[0].Pair()); line[0].Even() == ordinary {
		first = OpeningPlies
	}
	for i := first; i < len(line); i++ {
		if rival, stood := p.past[line[i].Even()]; stood {
			withheld[i] = rival
		}
		if rival, near := p.near[line[i].Even().Hash()]; near {
			for j := i; j < min(i+lookahead, len(line)); j++ {
				withheld[j] = cmp.Or(rival, withheld[j])
			}
		}
	}
	return withheld
}

// Ending is as much of the end of a line as decides whether its last position is withheld.
func Ending(line []engine.Position) []engine.Position {
	if len(line) < OpeningPlies+lookahead {
		return line
	}
	return line[len(line)-lookahead:]
}
