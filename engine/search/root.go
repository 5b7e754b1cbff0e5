package search

import (
	"slices"

	"zarsiztavla/engine/eval"
)

// iterate searches one ply deeper at a time until the budget is spent.
func (w *worker) iterate(stride int) Result {
	turns := w.path[w.root].position.AppendTurns(w.plies[0].turns[:0])
	all := w.candidates(0, turns, -infinity)
	candidates := all[:0]
	for i, turn := range turns {
		if w.limits.Only != nil && !w.limits.Only(turn) {
			continue
		}
		score := all[i].score()
		if w.enter(0, turn); w.path[w.root+1].position.Over() {
			return Result{Turn: turn, Expected: 1, Solved: true, depth: 1}
		} else if w.drawn(1) {
			score = draw
		}
		candidates = append(candidates, newCandidate(i, min(score, w.ceilings[i])+w.favours[i]))
	}
	slices.Sort(candidates)
	slices.Reverse(candidates)

	score, depth := candidates[0].score(), 1
	for depth != w.limits.Depth && depth+stride < maxPly && max(score, -score) < certain && !w.budget.exhausted(w.nodes) {
		if score = w.searchRoot(candidates, depth+stride, score); !w.budget.spent {
			depth += stride
		}
	}
	best := candidates[0].turn()
	return Result{Turn: turns[best], Expected: expected(score - w.favours[best]), depth: depth}
}

func (w *worker) askFavours() {
	for i, turn := range w.path[w.root].position.AppendTurns(w.plies[0].turns[:0]) {
		if w.favours[i] = 0; w.limits.Favour != nil {
			w.favours[i] = min(max(w.limits.Favour(turn), -maxFavour), maxFavour)
		}
	}
}

// findCeilings holds to a draw each turn that lets the opponent draw at once.
// The search would pass over such a reply if it looked poor.
func (w *worker) findCeilings() {
	for i, turn := range w.path[w.root].position.AppendTurns(w.plies[0].turns[:0]) {
		if w.ceilings[i] = infinity; !w.repeated {
			continue
		}
		w.enter(0, turn)
		for _, reply := range w.path[w.root+1].position.AppendTurns(w.plies[1].turns[:0]) {
			if w.enter(1, reply); w.drawn(2) {
				w.ceilings[i] = draw
			}
		}
	}
}

// maxFavour leaves a favoured score well short of certain.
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
