package match

import (
	"errors"
	"strconv"
	"strings"

	"zarsiztavla/engine"
)

// Level is how well the computer plays, from 1 to MaxLevel. Zero stands for a person.
type Level uint8

// MaxLevel is full strength.
const MaxLevel Level = 5

// ErrLevel refuses anything that is not a Level.
var ErrLevel = errors.New("a level is from 1 to 5")

// ParseLevel reads what Level.String writes.
func ParseLevel(text string) (Level, error) {
	n, err := strconv.ParseUint(strings.TrimSpace(text), 10, 8)
	if err != nil || !Level(n).Valid() {
		return 0, ErrLevel
	}
	return Level(n), nil
}

// Valid reports whether l is from 1 to MaxLevel.
func (l Level) Valid() bool { return l >= 1 && l <= MaxLevel }

func (l Level) String() string { return strconv.Itoa(int(l)) }

const computerName = "computer-"

// Name is the name that the level plays under, which no person may take.
func (l Level) Name() string { return computerName + l.String() }

// LevelNamed is the level that plays under a name, or zero.
func LevelNamed(name string) Level {
	digit, ok := strings.CutPrefix(name, computerName)
	if level, _ := ParseLevel(digit); ok && level.Name() == name {
		return level
	}
	return 0
}

// Prepared is a Classic game whose Accepter has settled both of its picks already.
func Prepared(first, second engine.Number) Match { return New().Prepared(first, second) }

// Prepared settles both of the Accepter's picks in a new game: the first, and the one for
// after a tie. They must differ.
func (m Match) Prepared(first, second engine.Number) Match {
	m.Secret[Accepter], m.AfterTie[Accepter] = first, second
	return m
}
