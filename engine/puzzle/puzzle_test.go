package puzzle

import (
	"testing"
	"time"

	"zarsiztavla/engine/review"
)

func TestEachGradeHasDifferentPuzzlesWithAClearAnswer(t *testing.T) {
	seen := map[uint64]bool{}
	for _, grade := range Grades() {
		if len(grade.Numbers()) < 25 {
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

func TestEachThemeHasPuzzles(t *testing.T) {
	for _, theme := range review.Themes() {
		if len(On(theme)) < 3 {
			t.Errorf("there are %d puzzles on %s", len(On(theme)), theme)
		}
	}
}

func TestEachLineOfTheFileIsWrittenAsItWasRead(t *testing.T) {
	written := ""
	for _, p := range All() {
		written += p.String() + "\n"
	}
	if written != file {
		t.Error("the puzzles are not written as the file has them")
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
