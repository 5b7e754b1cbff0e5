package search

import (
	"slices"

	"zarsiztavla/engine/eval"
)

// trend holds the root's scores in the last few iterations, the latest first.
type trend [4]eval.Score

func newTrend(first eval.Score) trend { return trend{first, first, first, first} }

func (t *trend) add(score eval.Score) {
	copy(t[1:], t[:])
	t[0] = score
}

// steady is the expected score by the last two iterations. A result that has been seen to the end is not averaged.
func (t *trend) steady() float64 {
	if seenToEnd(t[0]) || seenToEnd(t[1]) {
		return expected(t[0])
	}
	return expected((t[0] + t[1]) / 2)
}

// swing is how far apart the highest and the lowest expected scores lie.
func (t *trend) swing() float64 {
	if seenToEnd(t[0]) {
		return 0
	}
	return expected(slices.Max(t[:])) - expected(slices.Min(t[:]))
}
