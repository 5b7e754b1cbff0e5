package game

import (
	"fmt"
	"regexp"
	"strings"

	"zarsiztavla/engine"
)

// Packed is a run of turns, short enough for a URL. Each is the number chosen,
// then two letters for each step, from a for off to z for the bar: 53: 8/3 6/3
// is 5idgd.
type Packed string

var packedTurn = regexp.MustCompile(`^[1-6](?:[a-z]{2}){0,2}`)

// Pack writes turns for Line.Follow to read.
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

// Len counts the turns without checking that they are legal. It returns at most engine.MaxPlies.
func (p Packed) Len() (turns int) {
	for _, r := range p {
		if '1' <= r && r <= '6' {
			turns++
		}
	}
	return min(turns, engine.MaxPlies)
}

// cut takes off the first turn, which is empty if p does not begin with one.
func (p Packed) cut() (first, rest Packed) {
	end := len(packedTurn.FindString(string(p)))
	return p[:end], p[end:]
}

// turnIn unpacks a single turn, as cut returns it, and checks that it is legal in the position.
func (p Packed) turnIn(position engine.Position) (engine.Turn, error) {
	if p == "" || position == (engine.Position{}) {
		return engine.Turn{}, engine.ErrSyntax
	}
	_, other := position.Pair()
	text := string(p[:1]) + other.String() + ":"
	for i := 1; i < len(p); i += 2 {
		text += fmt.Sprintf(" %d/%d", p[i]-'a', p[i+1]-'a')
	}
	return position.ParseTurn(text)
}

// fork counts the turns that two lines have in common from their start, and reports whether each
// has more turns after those.
func (p Packed) fork(q Packed) (shared int, pGoesOn, qGoesOn bool) {
	for ; ; shared++ {
		pFirst, pRest := p.cut()
		qFirst, qRest := q.cut()
		if pFirst == "" || pFirst != qFirst {
			return shared, p != "", q != ""
		}
		p, q = pRest, qRest
	}
}

// wildcard marks a plan whose first turn stands for whatever is played.
const wildcard = "*"

// ForAny makes a plan's first turn only an example of what the opponent may play.
func (p Packed) ForAny() Packed { return wildcard + p }

// Example returns the line without the mark of ForAny, and reports whether it had that mark.
func (p Packed) Example() (line Packed, forAny bool) {
	text, forAny := strings.CutPrefix(string(p), wildcard)
	return Packed(text), forAny
}

// partOf reports whether the plan q already contains all of p.
func (p Packed) partOf(q Packed) bool {
	if _, forAny := p.Example(); forAny {
		return p == q
	}
	_, pGoesOn, _ := p.fork(q)
	return !pGoesOn
}

// goesWith reports whether an old plan can be kept when p is added. A player can keep one ForAny
// plan for each number that the opponent may choose.
func (p Packed) goesWith(old Packed) bool {
	line, forAny := p.Example()
	oldLine, oldForAny := old.Example()
	if forAny || oldForAny {
		return forAny != oldForAny || line[0] != oldLine[0]
	}
	shared, oldGoesOn, _ := old.fork(p)
	return oldGoesOn && shared%2 == 0
}
