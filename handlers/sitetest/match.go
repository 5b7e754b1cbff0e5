package sitetest

import (
	"fmt"
	"slices"
	"strings"
)

// MatchTo is the form fields that ask for a match to so many points.
func MatchTo(points string) []string { return []string{"rules", "v2", "points", points} }

// Match signs two players up and starts a match between them.
func (s *Site) Match(points string, terms ...string) Game {
	s.T.Helper()
	return Seat(s.SignUp("ayse"), s.SignUp("baris"), append(MatchTo(points), terms...)...)
}

// Latest is the game that the match has come to.
func (g Game) Latest() Game {
	games := g.State().Match.Games
	g.ID = games[len(games)-1]
	g.Path = "/games/" + g.ID
	return g
}

// Score is the score of the match, with Ayse's points first, and its winner.
func (g Game) Score() string {
	state := g.State()
	ayse := slices.Index(state.Players, "ayse")
	return strings.TrimSpace(fmt.Sprint(state.Match.Score[ayse], "-", state.Match.Score[1-ayse], " ", state.Match.Winner))
}
