package puzzle

import (
	"testing"
	"time"
)

func TestEachGradeHasAHundredDifferentPuzzlesWithAClearAnswer(t *testing.T) {
	seen := map[uint64]bool{}
	for _, grade := range Grades() {
		if len(grade.Numbers()) < 100 {
			t.Errorf("there are %d %s puzzles", len(grade.Numbers()), grade)
		}
		for _, n := range grade.Numbers() {
			p := n.Puzzle()
			if seen[p.Position.Hash()] || p.Best-p.Second < 0.089 {
				t.Errorf("puzzle %d is %v", n, p)
			}
			seen[p.Position.Hash()] = true
		}
	}
}

func TestEachDayOfAYearHasItsOwnPuzzleFromMidnightInIstanbul(t *testing.T) {
	midnight, seen := time.Date(2026, 12, 24, 21, 0, 0, 0, time.UTC), map[Number]bool{}
	for day := range 366 {
		start := midnight.AddDate(0, 0, day)
		n := Daily(start)
		if !n.Valid() || seen[n] || Daily(start.Add(24*time.Hour-time.Second)) != n {
			t.Fatalf("day %d has puzzle %d", day, n)
		}
		seen[n] = true
	}
}
