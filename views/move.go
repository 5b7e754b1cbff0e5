package views

import (
	"net/url"
	"slices"
	"strconv"

	"zarsiztavla/engine"
	"zarsiztavla/engine/match"
)

// move is a turn in the making. It lives in the query of the game's URL, so
// every tap is a link and nothing is stored until the turn is confirmed.
type move struct {
	game  match.Game
	draft engine.Draft
	// held is the point whose checker has been lifted, or Off for none.
	held engine.Point
}

// readMove follows a query as far as it is legal, and not at all if it was made
// for another moment of the game. It must be the viewer's turn.
func readMove(g match.Game, query url.Values) move {
	if query.Get("rev") != strconv.Itoa(g.Rev) {
		query = nil
	}
	kept, _ := g.Position.Pair()
	m := move{game: g}
	m.draft, _ = g.Position.Draft(kept) // keeping one's number is always legal
	if n, err := strconv.ParseUint(query.Get("number"), 10, 8); err == nil {
		if chosen, err := g.Position.Draft(engine.Number(n)); err == nil {
			m.draft = chosen
		}
	}
	for _, step := range query["step"] {
		next := m.draft.Next()
		i := slices.IndexFunc(next, func(d engine.Draft) bool { return lastStep(d).String() == step })
		if i < 0 {
			break
		}
		m.draft = next[i]
	}
	for _, d := range m.draft.Next() {
		// A checker on the bar is the only one that can move, so it is lifted at once.
		if from := lastStep(d).From; from == engine.Bar || from.String() == query.Get("held") {
			m.held = from
		}
	}
	return m
}

func lastStep(d engine.Draft) engine.Step { return d.Steps()[len(d.Steps())-1] }

func (m move) path(number engine.Number, steps []engine.Step, held engine.Point) string {
	query := url.Values{"rev": {strconv.Itoa(m.game.Rev)}, "number": {number.String()}}
	for _, s := range steps {
		query.Add("step", s.String())
	}
	if held != engine.Off {
		query.Set("held", held.String())
	}
	return GamePath(m.game.ID) + "?" + query.Encode()
}

func (m move) number() engine.Number {
	own, _ := m.draft.Board().Pair()
	return own
}

// choosePath starts the turn again with a number.
func (m move) choosePath(n engine.Number) string { return m.path(n, nil, engine.Off) }

// undoPath takes back the last step; it is empty if there is none.
func (m move) undoPath() string {
	steps := m.draft.Steps()
	if len(steps) == 0 {
		return ""
	}
	return m.path(m.number(), steps[:len(steps)-1], engine.Off)
}

// taps lists where the held checker may land, and the checkers that may move.
func (m move) taps() []tap {
	var byPoint [engine.Bar + 1]tap
	for _, d := range m.draft.Next() {
		switch s := lastStep(d); {
		case s.From == m.held:
			byPoint[s.From] = tap{s.From, selected, m.path(m.number(), m.draft.Steps(), engine.Off)}
			byPoint[s.To] = tap{s.To, target, m.path(m.number(), d.Steps(), engine.Off)}
		case byPoint[s.From].role != target:
			byPoint[s.From] = tap{s.From, movable, m.path(m.number(), m.draft.Steps(), s.From)}
		}
	}
	taps := slices.DeleteFunc(byPoint[:], func(tp tap) bool { return tp.role == "" })
	slices.Reverse(taps) // the keyboard goes the way that the checkers do
	return taps
}

func (m move) prompt() message {
	_, complete := m.draft.Turn()
	switch begun := len(m.draft.Steps()) > 0; {
	case complete && !begun:
		return plain("move.blocked")
	case complete:
		return plain("move.complete")
	case m.held != engine.Off:
		return plain("move.land")
	case begun:
		return plain("move.second")
	default:
		return plain("move.choose")
	}
}
