package search

import (
	"math"

	"zarsiztavla/engine"
	"zarsiztavla/engine/eval"
)

// candidate packs a score into its high 16 bits and a turn's index among the legal turns into its
// low 16. Candidates therefore compare as their scores do.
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

// scoreCache remembers the network's score for each turn of one position. It pays because every
// iteration visits much the same positions.
type scoreCache struct {
	hash   uint64
	scores [124]int16
}

const unscored = math.MinInt16

var emptyCache = func() (s scoreCache) {
	for i := range s.scores {
		s.scores[i] = unscored
	}
	return s
}()

// cacheFor returns the cache for a position, which is valid until the next call.
func (w *worker) cacheFor(hash uint64) *scoreCache {
	s := &w.caches[slot(hash, len(w.caches))]
	if s.hash != hash {
		*s = emptyCache
		s.hash = hash
	}
	return s
}

// score returns the network's score for the turn at index i. If the position is closing and that
// turn ends the game, it returns the exact result instead.
func (w *worker) score(height int, s *scoreCache, i int) eval.Score {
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
	score := w.accumulators[height].After(here.turns[i])
	if i < len(s.scores) {
		s.scores[i] = int16(score)
	}
	w.gain(height, here.turns[i]).learn(score - here.static)
	return score
}

func (s *scoreCache) has(i int) bool { return i < len(s.scores) && s.scores[i] != unscored }

// candidates scores the turns at a height. If a turn's guess is below floor, the guess is used and
// the network is not asked.
func (w *worker) candidates(height int, turns []engine.Turn, floor eval.Score) []candidate {
	s, all := w.cacheFor(w.path[w.root+height].key), w.plies[height].candidates[:len(turns)]
	for i, turn := range turns {
		score := w.guess(height, turn)
		if score >= floor || s.has(i) {
			score = w.score(height, s, i)
		}
		all[i] = newCandidate(i, score)
	}
	return all
}
