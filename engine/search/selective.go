package search

import (
	"math"

	"zarsiztavla/engine"
	"zarsiztavla/engine/eval"
)

// A position has some 55 turns, and the network's own score already says that
// most are poor. These rules spend the search on the rest. A search to a fixed
// depth uses none of them.

// A reduction is measured in parts of a ply. perOutside and perBehind are for each unit of eval.Score.
const (
	partsOfPly = 1024
	slack      = 400 // taken off every reduction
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

// reduction returns how many plies less deeply a turn is searched. score is the network's score for the turn, top is
// its best score for any turn, and rank is the turn's place in the order of search.
func (w *worker) reduction(depth, rank int, score, top, alpha, beta eval.Score) int {
	if w.limits.Depth > 0 {
		return 0
	}
	if rank == 0 && score >= beta {
		return (perOutside*int(score-max(beta, -eval.MaxScore)) - slack) / partsOfPly
	}
	below := max(min(alpha, eval.MaxScore)-score, 0)
	late := int(lateness[depth][min(rank, len(lateness[0])-1)])
	return (perOutside*int(below) + perBehind*int(top-score) + late - slack) / partsOfPly
}

// A turn is not scored at all if its guess is below alpha by more than a margin.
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

// gains records, for each side and turn, how much that turn has lately changed the network's score.
// Neighbouring positions are much alike, so this is a good guess at what it will do next.
type gains [2][1 << gainBits]gain

const gainBits = 14

type gain int16

// learn moves the gain towards an actual value, quickly upwards and slowly downwards. A guess that
// is too high costs only one evaluation, but one that is too low hides a good turn.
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
