// Package puzzle holds the engine-made puzzles: positions with one clearly best
// turn. "train puzzles" mines them, and "train grade" grades them.
package puzzle

import (
	_ "embed" // the puzzles
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/review"
)

// Ruleset is the ruleset under which the puzzles were scored. Each answer is the best turn under Classic rules too.
const Ruleset = engine.Tournament

// Grade is how hard a puzzle is.
type Grade string

// These are the grades.
const (
	Easy   Grade = "easy"
	Medium Grade = "medium"
	Hard   Grade = "hard"
)

// Grades lists them from easy to hard.
func Grades() []Grade { return []Grade{Easy, Medium, Hard} }

// Puzzle is a position and its answer.
type Puzzle struct {
	Grade    Grade
	Position engine.Position
	// Best is the mover's expected score after Answer, and Second after any other turn.
	Best, Second float64
	Answer       engine.Turn
	// Solver is the weakest level of the computer that finds the Answer more often than not.
	Solver game.Level
	Trap   Trap
}

// String is the puzzle's line in puzzles.txt.
func (p Puzzle) String() string {
	return fmt.Sprintf("%s %v %.2f %.2f %v | %v %v", p.Grade, p.Position, p.Best, p.Second, p.Answer, p.Solver, p.Trap)
}

func parse(line string) (p Puzzle, err error) {
	var position, solver, trap string
	line, graded, _ := strings.Cut(line, " | ")
	if _, err := fmt.Sscan(graded, &solver, &trap); err != nil {
		return p, err
	}
	if p.Solver, err = game.ParseLevel(solver); err != nil {
		return p, err
	}
	if p.Trap, err = parseTrap(trap); err != nil {
		return p, err
	}
	if _, err := fmt.Sscan(line, &p.Grade, &position, &p.Best, &p.Second); err != nil {
		return p, err
	}
	if p.Position, err = engine.ParsePosition(position); err != nil {
		return p, err
	}
	p.Answer, err = p.Position.ParseTurn(strings.SplitN(line, " ", 5)[4])
	return p, err
}

// A puzzle's number is in its address, so new ones go at the end of the file.
//
//go:embed puzzles.txt
var file string

var all = sync.OnceValue(func() (puzzles []Puzzle) {
	for line := range strings.Lines(file) {
		p, err := parse(line)
		if err != nil {
			panic(err) // the file is embedded, and tests load it
		}
		puzzles = append(puzzles, p)
	}
	return puzzles
})

// All returns a copy of the puzzles, in the order of their numbers.
func All() []Puzzle { return slices.Clone(all()) }

// Number names a puzzle, from 1.
type Number int

// Valid reports whether there is such a puzzle.
func (n Number) Valid() bool { return n >= 1 && int(n) <= len(all()) }

// Puzzle returns the puzzle with that number, which must be Valid.
func (n Number) Puzzle() Puzzle { return all()[n-1] }

// Day numbers the days since 1970. Each begins at midnight in Türkiye.
func Day(now time.Time) int {
	const day, ahead = 24 * 60 * 60, 3 * time.Hour
	return int(now.Add(ahead).Unix() / day)
}

// Daily is the puzzle of the Day.
func Daily(now time.Time) Number { return Number(1 + Day(now)%len(all())) }

// Numbers lists the puzzles of a grade.
func (g Grade) Numbers() []Number { return where(func(p Puzzle) bool { return p.Grade == g }) }

// On lists the puzzles of a theme.
func On(theme review.Theme) []Number {
	return where(func(p Puzzle) bool { return p.Trap.Theme() == theme })
}

func where(wanted func(Puzzle) bool) (numbers []Number) {
	for n := Number(1); n.Valid(); n++ {
		if wanted(n.Puzzle()) {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

// SameDay reports whether two times fall on the same day in Türkiye, and so share a puzzle of the day.
func SameDay(a, b time.Time) bool { return Day(a) == Day(b) }
