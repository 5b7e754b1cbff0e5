package engine

import (
	"errors"
	"strconv"
	"strings"

	"zarsiztavla/engine/problem"
)

// Odds is how many of the low numbers a player has given up. Zero is none.
type Odds uint8

// MaxOdds leaves a player two numbers, so that one is always free.
const MaxOdds Odds = 4

var (
	// ErrOdds refuses anything that is not Odds.
	ErrOdds = problem.New(problem.Invalid, "odds", "odds are from 1 to 4, or 0 for an even game")
	// ErrGivenUp refuses a number that its player may not hold.
	ErrGivenUp = errors.New("you have given up that number")
)

// ParseOdds reads what Odds.String writes. An empty text is zero.
func ParseOdds(text string) (Odds, error) {
	if text = strings.TrimSpace(text); text == "" {
		return 0, nil
	}
	n, err := strconv.ParseUint(text, 10, 8)
	if err != nil || Odds(n) > MaxOdds {
		return 0, ErrOdds
	}
	return Odds(n), nil
}

func (o Odds) String() string { return strconv.Itoa(int(o)) }

// Lowest is the lowest number that a player who gives these odds may hold. They may hold every number from it up.
func (o Odds) Lowest() Number { return Number(o) + 1 }

// Allows reports whether a player who gives these odds may hold n.
func (o Odds) Allows(n Number) bool { return n >= o.Lowest() && n <= MaxNumber }

// Numbers lists those that a player who gives these odds may hold.
func (o Odds) Numbers() (allowed []Number) {
	for n := o.Lowest(); n <= MaxNumber; n++ {
		allowed = append(allowed, n)
	}
	return allowed
}

// Odds returns those that the mover gives, and those that the opponent does.
func (p Position) Odds() (gives, takes Odds) { return p.gives, p.takes }

// AtOdds is the same board and pair in a game where the mover gives or takes odds. At most one of the two may be set.
// The odds limit only the numbers that are chosen from here on, so the pair itself may break them.
func (p Position) AtOdds(gives, takes Odds) Position {
	p.gives, p.takes = gives, takes
	return p
}

// Even is the same board and pair in a game with no odds.
func (p Position) Even() Position { return p.AtOdds(0, 0) }

// MayChoose reports whether the mover may take n for this turn.
func (p Position) MayChoose(n Number) bool { return n != p.other && p.gives.Allows(n) }

// Choices lists the numbers that the mover may take for this turn, from the lowest.
func (p Position) Choices() (free []Number) {
	for n := Number(1); n <= MaxNumber; n++ {
		if p.MayChoose(n) {
			free = append(free, n)
		}
	}
	return free
}

// checkChoice returns the rule that forbids the mover to take n.
func (p Position) checkChoice(n Number) error {
	if err := checkPair(n, p.other); err != nil {
		return err
	}
	if !p.gives.Allows(n) {
		return &Refusal{ErrGivenUp, n.String()}
	}
	return nil
}
