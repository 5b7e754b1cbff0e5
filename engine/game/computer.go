package game

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"zarsiztavla/engine"
	"zarsiztavla/engine/problem"
)

// Level is how well the computer plays: a whole level from 1 to MaxLevel, or a step between two of them. Zero stands
// for a person. A step such as 3.5 is stored as 35, so use Levels, and not <, to put levels in order.
type Level uint8

// MaxLevel is full strength.
const MaxLevel Level = 5

// ErrLevel refuses anything that is not a Level.
var ErrLevel = problem.New(problem.Invalid, "level",
	fmt.Sprintf("a level is from 1 to 5, or one of the steps between: %v", steps))

var steps = []Level{33, 35, 37, 42, 43, 44, 45, 46, 47, 48}

// Levels lists them all, the weakest first.
func Levels() []Level {
	all := append([]Level{1, 2, 3, 4, MaxLevel}, steps...)
	slices.SortFunc(all, func(a, b Level) int { return strings.Compare(a.String(), b.String()) })
	return all
}

// Next is the level above, or zero.
func (l Level) Next() Level {
	all := append(Levels(), 0)
	return all[(slices.Index(all, l)+1)%len(all)]
}

// Whole rounds a level down, so that 3.5 gives 3.
func (l Level) Whole() Level {
	if l > MaxLevel {
		return l / 10
	}
	return l
}

// Rank is a level's place among those that round down to the same whole one, so that 3 gives 1 and 3.3 gives 2.
func (l Level) Rank() int {
	rank := 1
	for _, step := range steps {
		if step.Whole() == l.Whole() && step <= l {
			rank++
		}
	}
	return rank
}

// ParseLevel reads what Level.String writes.
func ParseLevel(text string) (Level, error) {
	text = strings.ReplaceAll(strings.TrimLeft(strings.TrimSpace(text), "0"), ",", ".")
	for _, level := range Levels() {
		if level.String() == text {
			return level, nil
		}
	}
	return 0, ErrLevel
}

// Valid reports whether l is among the Levels.
func (l Level) Valid() bool { return l >= 1 && l <= MaxLevel || slices.Contains(steps, l) }

func (l Level) String() string {
	if slices.Contains(steps, l) {
		return fmt.Sprintf("%d.%d", l/10, l%10)
	}
	return strconv.Itoa(int(l))
}

const computerName = "computer-"

// Name is the name that the level plays under, which no person may take.
func (l Level) Name() string { return computerName + l.String() }

// LevelNamed is the level that plays under a name, or zero.
func LevelNamed(name string) Level {
	digit, ok := strings.CutPrefix(name, computerName)
	if !ok {
		return 0
	}
	if level, err := ParseLevel(digit); err == nil && level.Name() == name {
		return level
	}
	return 0
}

// Prepared makes both of the Accepter's picks in a new game: the first, and the one that is used
// after a tie. They must differ.
func (g Game) Prepared(first, second engine.Number) Game {
	g.Secret[Accepter], g.AfterTie[Accepter] = first, second
	return g
}
