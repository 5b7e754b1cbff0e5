// Package engine is the rules of Zarsız Tavla: positions, the turns that are legal
// in them, the notation of both, and how a game ends.
package engine

import (
	"math/bits"
	"strconv"
)

// A Classic game is drawn when one position stands MaxOccurrences times with the same
// player to move, or when MaxPlies turns have been played.
const (
	MaxOccurrences = 3
	MaxPlies       = 1000
)

// checkers is how many each player starts with.
const checkers = 15

// Number is one half of the pair, from 1 to 6. Zero stands for none.
type Number uint8

// MaxNumber is the highest Number.
const MaxNumber Number = 6

// Valid reports whether n is from 1 to 6.
func (n Number) Valid() bool { return n >= 1 && n <= MaxNumber }

func (n Number) String() string { return strconv.Itoa(int(n)) }

// Point is a place for a checker, numbered from its owner's side: 1 to 24,
// Bar or Off.
type Point uint8

// The two places that are not on the board.
const (
	Off Point = 0
	Bar Point = 25
)

// Opposite is the other player's number for a point from 1 to 24.
func (p Point) Opposite() Point { return Bar - p }

func (p Point) String() string {
	switch p {
	case Off:
		return "off"
	case Bar:
		return "bar"
	default:
		return strconv.Itoa(int(p))
	}
}

// minus is where a checker on p lands when it plays n.
func (p Point) minus(n Number) Point { return p - min(p, Point(n)) }

// Position is the board, the pair and any odds, seen by the player to move. It is a small comparable value.
// Its notation leaves the odds out, since they belong to a game's terms: whoever reads one adds them by AtOdds.
type Position struct {
	mover, opponent side
	own, other      Number
	gives, takes    Odds
}

// Start is the opening board with the given pair, the mover's number first.
func Start(own, other Number) (Position, error) {
	if err := checkPair(own, other); err != nil {
		return Position{}, err
	}
	var s side
	for _, p := range [checkers]Point{24, 24, 13, 13, 13, 13, 13, 8, 8, 8, 6, 6, 6, 6, 6} {
		s = s.with(p)
	}
	return Position{mover: s, opponent: s, own: own, other: other}, nil
}

// DefaultStart is the opening board with the pair 6 and 5, for when no pair
// has been given.
func DefaultStart() Position {
	p, _ := Start(6, 5) // a valid pair
	return p
}

func checkPair(own, other Number) error {
	switch {
	case !own.Valid() || !other.Valid():
		return ErrNumberRange
	case own == other:
		return ErrSameNumber
	default:
		return nil
	}
}

// Pair is the mover's number and the opponent's.
func (p Position) Pair() (own, other Number) { return p.own, p.other }

// Checkers counts the mover's checkers on a point, the bar or off the board.
func (p Position) Checkers(at Point) int { return p.mover.count(at) }

// BorneOff counts both players' checkers that are off the board.
func (p Position) BorneOff() int { return 2*checkers - p.mover.total() - p.opponent.total() }

// Pips is how far the mover's checkers have to go in all.
func (p Position) Pips() int { return p.mover.pips() }

// Flipped is the same board and pair seen by the other player.
func (p Position) Flipped() Position {
	return Position{p.opponent, p.mover, p.other, p.own, p.takes, p.gives}
}

// With returns the position with count of the mover's checkers on a point or the bar. Checkers that it adds come from
// those borne off, and checkers that it removes go there. So do any of the opponent's on that point.
func (p Position) With(at Point, count int) (Position, error) {
	if at == Off || at > Bar || count < 0 {
		return p, ErrNoChecker
	}
	if count > p.Checkers(at)+p.Checkers(Off) {
		return p, ErrTooManyCheckers
	}
	for at != Bar && p.opponent.count(at.Opposite()) > 0 {
		p.opponent = p.opponent.without(at.Opposite())
	}
	for p.Checkers(at) > count {
		p.mover = p.mover.without(at)
	}
	for p.Checkers(at) < count {
		p.mover = p.mover.with(at)
	}
	return p, nil
}

// Over reports whether either player has borne off every checker.
func (p Position) Over() bool { return p.mover.occupied() == 0 || p.opponent.occupied() == 0 }

// Home reports whether all the mover's remaining checkers are home.
func (p Position) Home() bool { return p.mover.occupied()&^homePoints == 0 }

// Hash digests what decides the legal turns: the board, the odds and the opponent's
// number, but not the mover's. It may differ between releases.
func (p Position) Hash() uint64 {
	h := uint64(p.other)
	for _, s := range [2]side{p.mover, p.opponent} {
		h = mix(h<<58 ^ h>>6 ^ uint64(s.ones) ^ uint64(s.twos)<<26)
		h = mix(h ^ uint64(s.fours) ^ uint64(s.eights)<<26)
	}
	return h ^ (uint64(p.gives)|uint64(p.takes)<<3)*0xd6e8feb86659fd93
}

func mix(x uint64) uint64 {
	high, low := bits.Mul64(x^0xa0761d6478bd642f, 0x9e3779b97f4a7c15)
	return high ^ low
}

// Play is the position after t, seen by the next player. It checks nothing: t
// must come from AppendTurns or ParseTurn on this position.
func (p Position) Play(t Turn) Position {
	p.own = t.Number()
	if s := t.Step(0); s.From != Off {
		p.move(s)
	}
	if s := t.Step(1); s.From != Off {
		p.move(s)
	}
	return p.Flipped()
}

func (p *Position) move(s Step) {
	p.mover = p.mover.without(s.From).with(s.To)
	if s.Hit {
		p.opponent = p.opponent.without(s.To.Opposite()).with(Bar)
	}
}
