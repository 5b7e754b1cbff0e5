package engine

import (
	"encoding/base64"
	"fmt"
	"regexp"
	"strings"

	"zarsiztavla/engine/problem"
)

const idBytes = 10

var positionPattern = regexp.MustCompile(`^([A-Za-z0-9+/]{14}):(\d)(\d)$`)

// These errors refuse a position. So do ErrNumberRange and ErrSameNumber.
var (
	ErrPositionSyntax = problem.New(problem.Invalid, "position_syntax",
		"a position is a 14-character Position ID, a colon and two numbers, as in 4HPwATDgc/ABMA:65")
	ErrTooManyCheckers = problem.New(problem.Invalid, "too_many_checkers", "a side has more than 15 checkers")
	ErrSharedPoint     = problem.New(problem.Invalid, "shared_point", "both sides have checkers on one point")
	ErrStrayBits       = problem.New(problem.Invalid, "stray_bits", "the Position ID has bits set after its last point")
)

// String writes the position as a GNU Backgammon Position ID, a colon and the
// pair: 4HPwATDgc/ABMA:65.
func (p Position) String() string {
	var id [idBytes]byte
	bit := 0
	for _, s := range [2]side{p.opponent, p.mover} {
		for at := Point(1); at <= Bar; at++ {
			for range s.count(at) {
				id[bit/8] |= 1 << (bit % 8)
				bit++
			}
			bit++
		}
	}
	return base64.RawStdEncoding.EncodeToString(id[:]) + ":" + p.own.String() + p.other.String()
}

// ParsePosition reads what Position.String writes.
func ParsePosition(text string) (Position, error) {
	p, err := parsePosition(strings.TrimSpace(text))
	if err != nil {
		return Position{}, fmt.Errorf("position %.40q: %w", text, err)
	}
	return p, nil
}

func parsePosition(text string) (Position, error) {
	fields := positionPattern.FindStringSubmatch(text)
	if fields == nil {
		return Position{}, ErrPositionSyntax
	}
	id, err := base64.RawStdEncoding.Strict().DecodeString(fields[1])
	if err != nil {
		return Position{}, ErrStrayBits
	}
	sides, err := decodeSides(id)
	if err != nil {
		return Position{}, err
	}
	p := Position{mover: sides[1], opponent: sides[0], own: digit(fields[2]), other: digit(fields[3])}
	if shared := p.mover.occupied() & p.opponent.occupied().mirrored(); shared != 0 {
		return Position{}, fmt.Errorf("%w, the mover's %v", ErrSharedPoint, shared.highest())
	}
	return p, checkPair(p.own, p.other)
}

func decodeSides(id []byte) (sides [2]side, err error) {
	who, at := 0, Point(1)
	for bit := range 8 * idBytes {
		switch set := id[bit/8]>>(bit%8)&1 == 1; {
		case !set && at == Bar:
			who, at = who+1, 1
		case !set:
			at++
		case who >= len(sides):
			return sides, ErrStrayBits
		case sides[who].total() == checkers:
			return sides, ErrTooManyCheckers
		default:
			sides[who] = sides[who].with(at)
		}
	}
	return sides, nil
}

func digit(text string) Number { return Number(text[0] - '0') }
