package account

import (
	"fmt"
	"time"
)

// Progress is what a reader has solved.
type Progress struct {
	// Lessons has a bit for each lesson that has been passed, by its number.
	Lessons uint64
	// Puzzle is when a puzzle of the day was last solved, in seconds since the Unix epoch.
	Puzzle int64
	// Shown is when the answer to a puzzle of the day was last shown, likewise.
	Shown int64
	// Streak is the latest run of days with a turn, a lesson or a puzzle.
	Streak Streak
	// School has a bit for each of the school's lessons and drills that has been passed, by its ID.
	School uint64
}

// Passed reports whether the lesson with that number has been passed.
func (p Progress) Passed(lesson int) bool { return p.Lessons>>lesson&1 == 1 }

// PuzzleSolved is when a puzzle of the day was last solved.
func (p Progress) PuzzleSolved() time.Time { return time.Unix(p.Puzzle, 0) }

// AnswerShown is when the answer to a puzzle of the day was last shown.
func (p Progress) AnswerShown() time.Time { return time.Unix(p.Shown, 0) }

// And merges two records of progress, keeping everything that either has solved.
func (p Progress) And(more Progress) Progress {
	return Progress{
		p.Lessons | more.Lessons, max(p.Puzzle, more.Puzzle), max(p.Shown, more.Shown), p.Streak.And(more.Streak),
		p.School | more.School,
	}
}

// String writes it for a cookie or a column.
func (p Progress) String() string {
	return fmt.Sprintf("%d-%d-%d-%d-%d-%d", p.Lessons, p.Puzzle, p.Shown, p.Streak.First, p.Streak.Last, p.School)
}

// RestoreProgress reads as much as it can of what String wrote.
func RestoreProgress(text string) (p Progress) {
	_, _ = fmt.Sscanf(text, "%d-%d-%d-%d-%d-%d",
		&p.Lessons, &p.Puzzle, &p.Shown, &p.Streak.First, &p.Streak.Last, &p.School)
	if p.Streak.First <= 0 || p.Streak.First > p.Streak.Last {
		p.Streak = Streak{}
	}
	return p
}
