package search

import "zarsiztavla/engine/eval"

// A win that the search has seen to the end scores win minus the number of plies to it. A mars that
// is worth more than a plain win scores mars minus that number.
const (
	maxPly                 = 64
	draw        eval.Score = 0
	win         eval.Score = 30_000
	certain                = win - 2*maxPly
	mars                   = win + 4*maxPly
	certainMars            = mars - 2*maxPly
	infinity               = win + 1000
)

func seenToEnd(s eval.Score) bool { return max(s, -s) >= certain }

func expected(s eval.Score) float64 {
	switch {
	case s >= certainMars:
		return 1.5
	case s >= certain:
		return 1
	case s <= -certainMars:
		return -0.5
	case s <= -certain:
		return 0
	default:
		return s.Expected()
	}
}

// nearer moves a certain result closer by some plies. It converts between the table, which counts
// plies from the position itself, and the search, which counts them from the root.
func nearer(s eval.Score, plies int) eval.Score {
	switch {
	case s >= certain:
		return s + eval.Score(plies)
	case s <= -certain:
		return s - eval.Score(plies)
	default:
		return s
	}
}
