package search

import (
	"math"
	"os"
	"strconv"

	"zarsiztavla/engine/eval"
)

func tune(name string, value int) int {
	if v, err := strconv.Atoi(os.Getenv(name)); err == nil {
		return v
	}
	return value
}

var (
	pBelow = tune("BELOW", 16)
	pAbove = tune("ABOVE", 12)
	pTop   = tune("TOP", 4)
	pRank  = tune("RANK", 100)
	pBase  = tune("BASE", 0)
)

var lateness = func() (t [maxPly][64]int16) {
	for depth := 1; depth < maxPly; depth++ {
		for rank := range 64 {
			t[depth][rank] = int16(float64(pRank) * 10.24 * math.Log(float64(rank+1)) * math.Log(float64(depth)) * 0.6)
		}
	}
	return t
}()

func (w *worker) reduction(depth, rank int, score, top, alpha, beta eval.Score) int {
	if w.limits.Depth > 0 {
		return 0
	}
	r := pBase
	if rank == 0 && score >= beta {
		r += pAbove * int(score-max(beta, -eval.MaxScore))
	} else {
		r += pBelow*int(max(min(alpha, eval.MaxScore)-score, 0)) + pTop*int(top-score) + int(lateness[depth][min(rank, 63)])
	}
	return r >> 10
}
