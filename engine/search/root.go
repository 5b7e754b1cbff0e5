package search

import (
	"slices"

	"zarsiztavla/engine"
	"zarsiztavla/engine/eval"
)

// iterate searches one ply deeper at a time until the budget is spent.
func (w *worker) iterate(stride int) Result {
	turns := w.turnsAt(0)
	all := w.candidates(0, turns, -infinity)
	candidates := all[:0]
	for i, turn := range turns {
		if w.limits.Only != nil && !w.limits.Only(turn) {
			continue
		}
		score := min(all[i].score(), w.ceilings[i])
		w.enter(0, turn)
		if theirs, over := w.ended(1); over {
			if score = -theirs; score > 0 && w.settled(score) {
				return Result{Turn: turn, Expected: expected(score), Steady: expected(score), Solved: true, depth: 1}
			}
		}
		if seenToEnd(score) {
			w.favours[i] = 0
		}
		candidates = append(candidates, newCandidate(i, score+w.favours[i]))
	}
	slices.Sort(candidates)
	slices.Reverse(candidates)

	score, depth := candidates[0].score(), 1
	scores := newTrend(score - w.favours[candidates[0].turn()])
	for depth != w.limits.Depth && depth+stride < maxPly && !w.settled(score) && !w.budget.exhausted(w.nodes) {
		last := score
		score = w.searchRoot(candidates, depth+stride, last)
		if !w.budget.spent || score != last { // an iteration that was cut short may have scored no turn
			scores.add(score - w.favours[candidates[0].turn()])
		}
		if !w.budget.spent {
			depth += stride
		}
	}
	best := candidates[0].turn()
	return Result{
		Turn: turns[best], Expected: expected(score - w.favours[best]),
		Steady: scores.steady(), Swing: scores.swing(), depth: depth,
	}
}

// settled reports whether a score at the root is final, so that searching deeper cannot change it.
// A plain win is not final while it could still become a mars that is worth more.
func (w *worker) settled(score eval.Score) bool {
	root := &w.path[w.root]
	winner, loser := root.Ply&1, root.Position.Flipped()
	if score < 0 {
		winner, loser = winner^1, root.Position
	}
	if w.limits.Stakes.Mars[winner] && loser.Checkers(engine.Off) == 0 {
		return max(score, -score) >= certainMars
	}
	return seenToEnd(score)
}

func (w *worker) askFavours() {
	for i, turn := range w.turnsAt(0) {
		w.favours[i] = 0
		if w.limits.Favour != nil {
			w.favours[i] = min(max(w.limits.Favour(turn), -maxFavour), maxFavour)
		}
	}
}

// findCeilings sets an upper limit on the score of each root turn that lets the opponent end the game at once, by a
// repetition, the count or a mars. Without it, the search could prune such a reply for looking poor.
func (w *worker) findCeilings() {
	for i, turn := range w.turnsAt(0) {
		w.ceilings[i] = infinity
		w.enter(0, turn)
		next := &w.path[w.root+1]
		if _, over := w.ended(1); over || !w.repeated && !next.closing {
			continue
		}
		for _, reply := range w.turnsAt(1) {
			w.enter(1, reply)
			if score, over := w.ended(2); over && (next.closing || !w.path[w.root+2].Position.Over()) {
				w.ceilings[i] = min(w.ceilings[i], score)
			}
		}
	}
}

// maxFavour limits a favour, so that a score with its favour is never mistaken for a certain result.
const maxFavour = 4 * eval.MaxScore

// searchRoot brings each turn that proves better to the front, so the first is
// the best even if the budget runs out on the way. It returns that turn's score.
func (w *worker) searchRoot(candidates []candidate, depth int, last eval.Score) eval.Score {
	alpha, top := -infinity, slices.Max(candidates).score()
	for rank, c := range candidates {
		favour := w.favours[c.turn()]
		score := w.try(0, depth, rank, newCandidate(c.turn(), c.score()-favour), top-favour, alpha-favour, infinity)
		score = min(score, w.ceilings[c.turn()]) + favour
		if w.budget.spent {
			break
		}
		if score > alpha {
			alpha, last = score, score
			copy(candidates[1:], candidates[:rank])
			candidates[0] = c
		}
	}
	return last
}
