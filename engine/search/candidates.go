package search

import (
	"math"

	"zarsiztavla/engine"
	"zarsiztavla/engine/eval"
)

// candidate is a score above a turn's place among the legal turns, so that
// candidates compare as their scores do.
type candidate int32

func newCandidate(turn int, score eval.Score) candidate {
	return candidate(score)<<16 | candidate(turn)
}

func (c candidate) turn() int { return int(uint16(c)) }

func (c candidate) score() eval.Score { return eval.Score(c >> 16) }

// takeBest removes the best of the candidates. Few are ever taken, so this
// costs less than sorting.
func takeBest(from []candidate) (best candidate, rest []candidate) {
	at, best := 0, from[0]
	for i, c := range from {
		if c > best {
			at, best = i, c
		}
	}
	from[at] = from[len(from)-1]
	return best, from[:len(from)-1]
}

// sheet remembers the network's score for each turn of a position. Every
// iteration passes through much the same positions.
type sheet struct {
	hash   uint64
	scores [124]int16
}

const unscored = math.MinInt16

var blankSheet = func() (s sheet) {
	for i := range s.scores {
		s.scores[i] = unscored
	}
	return s
}()

// sheetFor is valid until the next call.
func (w *worker) sheetFor(hash uint64) *sheet {
	s := &w.sheets[slot(hash, len(w.sheets))]
	if s.hash != hash {
		*s = blankSheet
		s.hash = hash
	}
	return s
}

// score is the network's opinion of the turn at place i, unless that turn is closing and does end the game.
func (w *worker) score(height int, s *sheet, i int) eval.Score {
	if s.has(i) {
		return eval.Score(s.scores[i])
	}
	w.nodes++
	here := &w.plies[height]
	if w.path[w.root+height].closing {
		w.enter(height, here.turns[i])
		if theirs, over := w.ended(height + 1); over {
			return -theirs
		}
	}
	score := w.boards[height].After(here.turns[i])
	if i < len(s.scores) {
		s.scores[i] = int16(score)
	}
	w.gain(height, here.turns[i]).learn(score - here.static)
	return score
}

func (s *sheet) has(i int) bool { return i < len(s.scores) && s.scores[i] != unscored }

// candidates scores the turns at that height. One that is guessed to fall below
// floor is left at that guess.
func (w *worker) candidates(height int, turns []engine.Turn, floor eval.Score) []candidate {
	s, all := w.sheetFor(w.path[w.root+height].key), w.plies[height].candidates[:len(turns)]
	for i, turn := range turns {
		score := w.guess(height, turn)
		if score >= floor || s.has(i) {
			score = w.score(height, s, i)
		}
		all[i] = newCandidate(i, score)
	}
	return all
}
