// Package record writes and reads games as text, in the manner of PGN.
package record

import (
	"fmt"
	"strings"
	"time"

	"zarsiztavla/engine"
	"zarsiztavla/engine/match"
)

// Result is a game's score, the first player's share first.
type Result string

const (
	firstWins  Result = "1-0"
	secondWins Result = "0-1"
	drawn      Result = "1/2-1/2"
	noResult   Result = "*"
)

// Game is what a record says of one game.
type Game struct {
	// date, first and second are as written, and empty if unknown.
	date, first, second string
	// picks holds each revealed round, the first player's number first.
	picks []match.Picks
	// start is set only if the game began elsewhere than the opening pick.
	start  engine.Position
	Turns  []engine.Turn
	Result Result
	reason match.Reason
	// Final is the position after the last turn. A game that never formed a
	// pair has engine.DefaultStart.
	Final engine.Position
}

// Of is the record of a game, which must come with all its turns.
func Of(played match.Game) Game {
	s := played.State
	return Game{
		date: played.Begun.UTC().Format(time.DateOnly), first: played.Names[s.First], second: played.Names[s.First.Other()],
		picks: s.RoundsInOrder(), Turns: played.Turns, Result: resultOf(s), reason: s.Reason, Final: finalOf(s),
	}
}

func resultOf(s match.State) Result {
	switch {
	case s.Reason.Drawn():
		return drawn
	case !s.Reason.Decisive():
		return noResult
	case s.Winner == s.First:
		return firstWins
	default:
		return secondWins
	}
}

func finalOf(s match.State) engine.Position {
	if !s.Started() {
		return engine.DefaultStart()
	}
	return s.Position
}

var tagEscaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

// String writes the record. Records can be joined into one file as they are.
func (g Game) String() string {
	var b strings.Builder
	tag := func(name tagName, value string) {
		if value != "" {
			fmt.Fprintf(&b, "[%s \"%s\"]\n", name, tagEscaper.Replace(value))
		}
	}
	rounds := make([]string, len(g.picks))
	for i, round := range g.picks {
		rounds[i] = round[0].String() + "-" + round[1].String()
	}
	tag(tagRules, string(match.V1))
	tag(tagDate, g.date)
	tag(tagFirst, g.first)
	tag(tagSecond, g.second)
	tag(tagPicks, strings.Join(rounds, " "))
	if g.start != (engine.Position{}) {
		tag(tagPosition, g.start.String())
	}
	tag(tagResult, string(g.Result))
	tag(tagReason, string(g.reason))
	b.WriteString("\n")
	for i, turn := range g.Turns {
		fmt.Fprintf(&b, "%d. %v\n", i+1, turn)
	}
	return b.String()
}
