package match

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"zarsiztavla/engine"
)

// Line is a match that keeps its own history in memory. A copy shares that
// history, so a branch needs a Line of its own.
type Line struct {
	Match
	Turns []engine.Turn
	seen  map[occurrence]int
}

type occurrence struct {
	position engine.Position
	parity   int
}

// Do applies an action and keeps what comes of it. A refusal changes nothing.
func (l *Line) Do(by Seat, action Action) error {
	change, err := l.Apply(by, action, func(p engine.Position, ply int) (int, error) {
		return l.seen[occurrence{p, ply % 2}], nil
	})
	if err != nil {
		return err
	}
	if change.Match.Ply > l.Ply {
		if l.seen == nil {
			l.seen = map[occurrence]int{}
		}
		l.seen[occurrence{l.Position, l.Ply % 2}]++
		l.Turns = append(l.Turns, change.Turn)
	}
	l.Match = change.Match
	return nil
}

// Packed is a run of turns, short enough for a URL. Each is the number chosen,
// then two letters for each step, from a for off to z for the bar: 53: 8/3 6/3
// is 5idgd.
type Packed string

var (
	packedTurn = regexp.MustCompile(`^[1-6](?:[a-z]{2}){0,2}`)
	errPacked  = errors.New("these are no packed turns")
)

// Pack writes turns for Follow to read.
func Pack(turns []engine.Turn) Packed {
	var text strings.Builder
	for _, t := range turns {
		text.WriteString(t.Number().String())
		for _, s := range t.Steps() {
			text.Write([]byte{'a' + byte(s.From), 'a' + byte(s.To)})
		}
	}
	return Packed(text.String())
}

// Follow plays packed turns, each for the player to move.
func (l *Line) Follow(turns Packed) error {
	for rest := string(turns); rest != ""; {
		turn := packedTurn.FindString(rest)
		if turn == "" {
			return errPacked
		}
		_, other := l.Position.Pair()
		text := turn[:1] + other.String() + ":"
		for i := 1; i < len(turn); i += 2 {
			text += fmt.Sprintf(" %d/%d", turn[i]-'a', turn[i+1]-'a')
		}
		if err := l.Do(l.ToMove(), Play{Turn: text, Ply: l.Ply}); err != nil {
			return err
		}
		rest = rest[len(turn):]
	}
	return nil
}
