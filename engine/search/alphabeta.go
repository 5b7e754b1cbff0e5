package search

import (
	"zarsiztavla/engine"
	"zarsiztavla/engine/eval"
)

// enter plays a turn from the position at height, and stores the result in the path. A height is a
// number of plies from the root.
func (w *worker) enter(height int, turn engine.Turn) {
	w.path[w.root+height+1] = newVisit(w.limits.Stakes, w.path[w.root+height].Play(turn))
	w.path[w.root+height+1].key ^= w.limits.Ban.salt(height + 1)
}

// turnsAt lists the turns that the search may play at a height.
func (w *worker) turnsAt(height int) []engine.Turn {
	p := &w.path[w.root+height].Position
	turns := p.AppendTurns(w.plies[height].turns[:0])
	if height >= w.limits.Ban.Plies {
		return turns
	}
	return w.limits.Ban.allowed(height, *p, turns)
}

// search plays a turn from the position at height-1, and returns the score of the result for the player then to move.
// A score outside alpha and beta is only a bound. The score means nothing once the budget is spent.
func (w *worker) search(height int, turn engine.Turn, depth int, alpha, beta eval.Score) eval.Score {
	w.nodes++
	w.enter(height-1, turn)
	here := &w.path[w.root+height]
	if score, over := w.ended(height); over {
		return score
	}
	if w.budget.exhausted(w.nodes) {
		return draw
	}
	known := w.table.get(here.key)
	if score := nearer(known.score, -height); known.depth >= depth && beta-alpha == 1 && w.limits.Depth == 0 &&
		(known.bound&atLeast != 0 && score >= beta || known.bound&atMost != 0 && score <= alpha) {
		return score
	}

	w.accumulators[height].Play(&w.accumulators[height-1], turn)
	turns := w.turnsAt(height)
	var best candidate
	if depth == 1 {
		best = w.bestLeaf(height, turns, alpha, beta)
	} else if best = w.bestBranch(height, depth, turns, known.turn, alpha, beta); w.budget.spent {
		return draw
	}

	found := entry{turn: known.turn, score: nearer(best.score(), height), depth: depth}
	if best.score() > alpha {
		found.turn, found.bound = best.turn(), atLeast
	}
	if best.score() < beta {
		found.bound |= atMost
	}
	w.table.put(here.key, found)
	return best.score()
}

// orderedLeaves is how many turns bestLeaf scores in the order of their guesses. If none of those
// reaches beta, the rest seldom do, so ordering them is not worth the time.
const orderedLeaves = 8

// bestLeaf finds the best turn by the network's scores alone. It stops at the first turn that reaches beta.
func (w *worker) bestLeaf(height int, turns []engine.Turn, alpha, beta eval.Score) candidate {
	s, best := w.cacheFor(w.path[w.root+height].key), newCandidate(0, -infinity)
	floor := w.floor(height, 1, alpha)
	likely, guessed := w.plies[height].candidates[:0], newCandidate(0, -infinity)
	for i, turn := range turns {
		c := newCandidate(i, w.guess(height, turn))
		if s.has(i) {
			best = max(best, newCandidate(i, eval.Score(s.scores[i])))
		} else if c.score() >= floor {
			likely = append(likely, c)
		} else {
			guessed = max(guessed, c)
		}
	}
	for picks := 0; len(likely) > 0 && best.score() < beta; picks++ {
		var c candidate
		if picks < orderedLeaves {
			c, likely = takeBest(likely)
		} else {
			c, likely = likely[0], likely[1:]
		}
		best = max(best, newCandidate(c.turn(), w.score(height, s, c.turn())))
	}
	return max(best, guessed)
}

// bestBranch tries the table's turn, then the others as the network ranks them.
func (w *worker) bestBranch(height, depth int, turns []engine.Turn, first int, alpha, beta eval.Score) candidate {
	rest, best := w.candidates(height, turns, w.floor(height, depth, alpha)), newCandidate(0, -infinity)
	top := best.score()
	for rank := 0; len(rest) > 0 && best.score() < beta && !w.budget.spent; rank++ {
		var c candidate
		if rank == 0 && first < len(turns) {
			c, rest[first] = rest[first], rest[len(rest)-1]
			rest = rest[:len(rest)-1]
		} else {
			c, rest = takeBest(rest)
		}
		top = max(top, c.score())
		if rank > 0 && c.score() <= alpha && w.reduction(depth, rank, c.score(), top, alpha, beta) >= depth-1 {
			return max(best, c) // this turn would not be searched at all, and nor would any later one
		}
		if score := w.try(height, depth, rank, c, top, alpha, beta); score > best.score() {
			best, alpha = newCandidate(c.turn(), score), max(alpha, score)
		}
	}
	return best
}

// try scores one turn. It is searched less deeply the further the network puts
// it outside the window, and again in full if that gives a surprise.
func (w *worker) try(height, depth, rank int, c candidate, top, alpha, beta eval.Score) eval.Score {
	turn := w.plies[height].turns[c.turn()]
	w.plies[height+1].static = -c.score()
	if rank == 0 && beta-alpha > 1 {
		return -w.search(height+1, turn, depth-1, -beta, -alpha)
	}
	if r := w.reduction(depth, rank, c.score(), top, alpha, beta); r > 0 {
		score := c.score()
		if r < depth-1 {
			score = -w.search(height+1, turn, depth-1-r, -alpha-1, -alpha)
		}
		if hopeful := rank == 0 && c.score() >= beta; hopeful == (score > alpha) {
			return score
		}
	}
	score := -w.search(height+1, turn, depth-1, -alpha-1, -alpha)
	if alpha < score && score < beta {
		score = -w.search(height+1, turn, depth-1, -beta, -alpha)
	}
	return score
}
