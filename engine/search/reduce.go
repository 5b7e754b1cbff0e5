package search

import (
	"math"

	"zarsiztavla/engine/eval"
)

const (
	pBelow = iota
	pAbove
	pTop
	pRank
	pRankDepth
	pBase
	pAboveBase
	pUp
	pDown
	pBias
	pPicks
	pLeafFloor
	pFloor
	pFloorDepth
	pPV
	pGapDepth
	pCount
)

type Params [pCount]int

var Names = [pCount]string{"below", "above", "top", "rank", "rankdepth", "base", "abovebase", "up", "down", "bias", "picks", "leaffloor", "floor", "floordepth", "pv", "gapdepth"}
var Defaults = Params{115, 90, 30, 0, 600, 0, 0, 200, 100, 0, 8, 100, 150, 60, 0, 0}

func (s *Searcher) SetParams(p Params) {
	for _, w := range s.workers {
		w.p = p
	}
}

var logs = func() (t [64]int) {
	for i := range t {
		t[i] = int(256 * math.Log(float64(i+1)))
	}
	return t
}()

func (w *worker) reduction(depth, rank int, score, top, alpha, beta eval.Score) int {
	if w.limits.Depth > 0 {
		return 0
	}
	scale := 256 + w.p[pGapDepth]*logs[(depth-1)&63]>>8
	if rank == 0 && score >= beta {
		return (w.p[pAboveBase] + w.p[pAbove]*int(score-max(beta, -eval.MaxScore))/10*scale>>8) >> 10
	}
	r := w.p[pBase] + (w.p[pBelow]*int(max(min(alpha, eval.MaxScore)-score, 0))+w.p[pTop]*int(top-score))/10*scale>>8 +
		logs[min(rank, 63)]*(w.p[pRank]+w.p[pRankDepth]*logs[(depth-1)&63]>>8)>>8
	if beta-alpha > 1 {
		r -= w.p[pPV]
	}
	return r >> 10
}
