package search

import (
	"zarsiztavla/engine"
	"zarsiztavla/engine/eval"
)

// visit is one position of the game so far, or of the line being searched.
type visit struct {
	engine.Situation
	// hash covers only the position. key also covers everything else that its score depends on: the
	// ruleset, the turns left and the value of a mars.
	hash, key uint64
	// left is how many turns remain, if none bears off.
	left int
	// closing is set if the next turn may end the game in a way that the network cannot see.
	closing bool
}

func newVisit(stakes engine.Stakes, at engine.Situation) visit {
	mover := at.Ply & 1
	v := visit{Situation: at, hash: at.Position.Hash()}
	v.left, _ = stakes.Ruleset.TurnsLeft(at)
	v.closing = v.left == 1 || stakes.Mars[mover] && marsInReach(at.Position)

	// An end of the game that is too far off for the network or the search to see is left out of the key.
	const sight = eval.Horizon + maxPly
	facts := max(sight-v.left, 0)<<11 | max(sight-(stakes.Ruleset.MaxPlies()-at.Ply), 0)<<3 | int(stakes.Ruleset)<<2
	for side := range 2 {
		if stakes.Mars[mover^side] {
			facts |= 1 << side
		}
	}
	v.key = v.hash ^ uint64(facts)*0x9e3779b97f4a7c15
	return v
}

// marsInReach reports whether the mover has at most two checkers left, and the opponent all 15.
func marsInReach(p engine.Position) bool {
	return p.Checkers(engine.Off) >= 13 && p.Flipped().Checkers(engine.Off) == 0
}

// ended reports whether the game is over at a height, and returns the score of the player to move there.
func (w *worker) ended(height int) (score eval.Score, over bool) {
	here := &w.path[w.root+height]
	occurrences := w.occurrences(height)
	if here.left > 0 && occurrences < engine.MaxOccurrences && !here.Position.Over() {
		return 0, false
	}
	end, worth := w.limits.Stakes.Ruleset.Judge(here.Situation, occurrences), win
	if end.Mars && w.limits.Stakes.Mars[(here.Ply+1)&1] {
		worth = mars
	}
	return eval.Score(end.Result) * (worth - eval.Score(height)), true
}

// occurrences counts how often the position at a height has stood. A single repetition within the searched line
// counts as the one that ends the game, since whoever brought it about can do so again.
func (w *worker) occurrences(height int) int {
	at := w.root + height
	here, count, oldest := &w.path[at], 1, w.root
	if w.played[here.hash%sieveSize] {
		oldest = 0
	}
	for i := at - 2; i >= oldest; i -= 2 {
		if w.path[i].hash == here.hash && w.path[i].Position == here.Position {
			count++
			if i >= w.root {
				return engine.MaxOccurrences
			}
		}
	}
	return count
}
