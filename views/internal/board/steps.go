package board

import (
	"slices"

	"zarsiztavla/engine"
)

// Steps is every way to make a turn in one position: all that the script knows
// of the rules. js/draft.js has the same types.
type Steps struct {
	// Pairs has an entry for each number that the mover may choose.
	Pairs map[engine.Number]pairSteps `json:"pairs"`
	// Reasons holds the sentences that a node's refusals point to.
	Reasons []string `json:"reasons"`
}

type pairSteps struct {
	Name  string `json:"name"`
	Start node   `json:"start"`
}

// node is a turn so far. It is complete if it has no Next.
type node struct {
	// The latest step, and the number that it played. They are zero at the start.
	From engine.Point  `json:"from"`
	To   engine.Point  `json:"to"`
	By   engine.Number `json:"by"`
	Hit  bool          `json:"hit,omitempty"`

	Next []node `json:"next,omitempty"`
	// Refused gives each forbidden move's start, end and place in Reasons.
	Refused [][3]int `json:"refused,omitempty"`
	// Exposed holds ints, since JSON would write a slice of Points as base64.
	Exposed []int `json:"exposed,omitempty"`
}

// StepsOf walks every draft of a turn in p. reason says which rule an error is.
func StepsOf(p engine.Position, reason func(rule error) string) Steps {
	w := walker{Steps: Steps{Pairs: map[engine.Number]pairSteps{}}, reason: reason}
	_, other := p.Pair()
	for own := engine.Number(1); own.Valid(); own++ {
		if d, err := p.Draft(own); err == nil {
			w.Pairs[own] = pairSteps{PairName(own, other), w.walk(d)}
		}
	}
	return w.Steps
}

type walker struct {
	Steps
	reason func(error) string
	rules  []error // those of Reasons
}

func (w *walker) walk(d engine.Draft) node {
	s, by := d.Last()
	n := node{From: s.From, To: s.To, By: by, Hit: s.Hit}
	next := d.Next()
	n.Next = make([]node, len(next))
	for i, e := range next {
		n.Next[i] = w.walk(e)
	}
	for _, f := range d.Forbidden(next) {
		n.Refused = append(n.Refused, [3]int{int(f.From), int(f.To), w.indexOf(f.Rule)})
	}
	for _, p := range d.Board().Exposed() {
		n.Exposed = append(n.Exposed, int(p))
	}
	return n
}

func (w *walker) indexOf(rule error) int {
	if i := slices.Index(w.rules, rule); i >= 0 {
		return i
	}
	w.rules, w.Reasons = append(w.rules, rule), append(w.Reasons, w.reason(rule))
	return len(w.rules) - 1
}
