package search

import (
	"math"

	"zarsiztavla/engine"
	"zarsiztavla/engine/eval"
)

// A position has some 55 turns, and the network's own score already says that
// most are poor. These rules spend the search on the rest. A search to a fixed
// depth uses none of them.

// Reductions are in parts of a ply. Each weight is for one step of eval.Score.
const (
	partsOfPly = 1024
	slack      = 400 // parts that every turn is spared
	perOutside = 15  // for lying outside the window
	perBehind  = 4   // for lying behind the best-looking turn
	perLate    = 750 // for coming late: times the logarithms of rank and depth
)

var lateness = func() (parts [maxPly][64]int16) {
	for depth := 1; depth < len(parts); depth++ {
		for rank := range parts[depth] {
			parts[depth][rank] = int16(perLate * math.Log(float64(depth)) * math.Log(float64(rank+1)))
		}
	}
	return parts
}()

// reduction is by how many plies less a turn is searched. The network gives it
// that score, and its best rival top.
func (w *worker) reduction(depth, rank int, score, top, alpha, beta eval.Score) int {
	if w.limits.Depth > 0 {
		return 0
	}
	if rank == 0 && score >= beta {
		return (perOutside*int(score-max(beta, -eval.MaxScore)) - slack) / partsOfPly
	}
	below := max(min(alpha, eval.MaxScore)-score, 0)
	return (perOutside*int(below) + perBehind*int(top-score) + int(lateness[depth][min(rank, len(lateness[0])-1)]) - slack) / partsOfPly
}

// A turn that is guessed to fall so far short of alpha is not even scored.
const (
	leafMargin   eval.Score = 80
	branchMargin eval.Score = 160
	marginPerPly eval.Score = 45
)

// floor is the lowest guess for which a turn is worth scoring.
func (w *worker) floor(height, depth int, alpha eval.Score) eval.Score {
	if w.limits.Depth > 0 || alpha < -certain || w.path[w.root+height].closing {
		return -infinity
	}
	margin := leafMargin
	if depth > 1 {
		margin = branchMargin + marginPerPly*eval.Score(depth-2)
	}
	return min(alpha, eval.MaxScore/2) - margin
}

// gains has for each side and turn how much that turn has lately changed the
// network's score. Neighbouring positions are much alike, so it is a good guess.
type gains [2][1 << gainBits]gain

const gainBits = 14

type gain int16

// learn rises fast and sinks slowly: a guess that is too high costs only a
// score, but one that is too low hides a good turn.
func (g *gain) learn(actual eval.Score) {
	if miss := actual - eval.Score(*g); miss > 0 {
		*g += gain(miss * 15 >> 4)
	} else {
		*g += gain(miss * 5 >> 4)
	}
}

func (w *worker) gain(height int, turn engine.Turn) *gain {
	return &w.gains[(w.root+height)&1][turn.Hash()>>(32-gainBits)]
}

// guess is the score that the network is likely to give a turn from that height.
func (w *worker) guess(height int, turn engine.Turn) eval.Score {
	return w.plies[height].static + eval.Score(*w.gain(height, turn))
}
