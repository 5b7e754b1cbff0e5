package game

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"zarsiztavla/engine"
	"zarsiztavla/engine/problem"
)

// These errors refuse a game's terms. So do ErrDays and engine.ErrRuleset.
var (
	ErrPoints       = problem.New(problem.Invalid, "points", "a match is to 3, 5 or 7 points, or 1 for a single game")
	ErrClassicMatch = problem.New(problem.Invalid, "classic_match", "a match is played under Tournament rules, v2")
)

var errScore = errors.New("no unfinished match has that score")

// Terms are what the players agree to before a game. The zero Terms are one Classic game.
type Terms struct {
	Days    Days
	Rated   bool
	Ruleset engine.Ruleset
	Points  Points
	Odds    Odds
	Setup   Setup
	// Control is zero unless the game is live, and Days is then zero.
	Control TimeControl
	// Public is set if the site may list the game. Any game can be seen by whoever has its ID.
	Public bool
	// Binding is set in a tournament and on a ladder, where a game cannot be called off, only forfeited.
	Binding bool
}

// Points is how many a match is played to. Zero is a single game.
type Points uint8

// AllPoints lists the lengths that can be played.
func AllPoints() []Points { return []Points{0, 3, 5, 7} }

// String writes a single game as 1.
func (p Points) String() string { return strconv.Itoa(max(int(p), 1)) }

// ParseTerms reads the name of the rules and the points. Empty texts are Classic and one game.
// With ErrClassicMatch it still returns what it has read.
func ParseTerms(rules, points string) (t Terms, err error) {
	if rules = strings.TrimSpace(rules); rules != "" {
		if t.Ruleset, err = engine.ParseRuleset(rules); err != nil {
			return t, err
		}
	}
	if points = strings.TrimSpace(points); points == "" {
		return t, nil
	}
	i := slices.IndexFunc(AllPoints(), func(p Points) bool { return p.String() == points })
	if i < 0 {
		return t, ErrPoints
	}
	if t.Points = AllPoints()[i]; t.Points != 0 && t.Ruleset == engine.Classic {
		return t, ErrClassicMatch
	}
	return t, nil
}

// NewGame returns a game on these terms in which nobody has picked or moved. before is how its match stands so far.
func (t Terms) NewGame(before Match) Game {
	g := Game{State: State{Terms: t, Before: before, First: before.challenger()}}
	if t.FromPosition() {
		g.First = t.Setup.First
		g.Position = g.Opening()
	}
	return g
}

// Code writes a game's rules and the state of its match for use in a URL: "v2" for a single game,
// "v2-5" for the first game of a match to 5, and "v2-5-2-1-2" at 2-1 after two games.
// Odds come last, as the Challenger sees them: "v1-gives2" or "v2-5-takes3".
func (s State) Code() string {
	code := s.Ruleset.String()
	if s.Points != 0 {
		code += "-" + s.Points.String()
	}
	if s.Before != (Match{}) {
		code += fmt.Sprintf("-%d-%d-%d", s.Before.Score[Challenger], s.Before.Score[Accepter], s.Before.Games)
	}
	return code + s.Odds.code()
}

// FromCode is the new game that Code describes. An empty code is a Classic one.
func FromCode(code string) (Game, error) {
	code, odds := cutOdds(code)
	rules, rest, _ := strings.Cut(code, "-")
	points, past, begun := strings.Cut(rest, "-")
	terms, err := ParseTerms(rules, points)
	terms.Odds = odds
	if err != nil || !begun {
		return terms.NewGame(Match{}), err
	}
	var first, second, games uint8
	if _, err := fmt.Sscanf(past+"\n", "%d-%d-%d\n", &first, &second, &games); err != nil {
		return Game{}, errScore
	}
	if Points(max(first, second)) >= terms.Points {
		return Game{}, errScore
	}
	return terms.NewGame(Match{int(games), Score{int(first), int(second)}}), nil
}
