package search

import (
	"testing"

	"zarsiztavla/engine/eval"
)

func TestATrendAveragesTwoScoresAndSpansFourUnlessTheEndIsSeen(t *testing.T) {
	for _, c := range []struct {
		scores        []eval.Score
		steady, swing float64
	}{
		{[]eval.Score{40}, expected(40), 0},
		{[]eval.Score{900, -60, 80, 10, 30}, expected(20), expected(80) - expected(-60)},
		{[]eval.Score{0, 100, win - 5}, 1, 0},
		{[]eval.Score{0, win - 5, mars - 9}, 1.5, 0},
		{[]eval.Score{0, 5 - win, 100}, expected(100), expected(100)},
	} {
		scores := newTrend(c.scores[0])
		for _, score := range c.scores[1:] {
			scores.add(score)
		}
		if scores.steady() != c.steady || scores.swing() != c.swing {
			t.Errorf("%v: steady at %v, with a swing of %v", c.scores, scores.steady(), scores.swing())
		}
	}
}
