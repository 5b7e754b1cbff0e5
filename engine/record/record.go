// Package record writes and reads games as text, in the manner of PGN.
package record

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"

	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
)

// Result is a game's score, the first player's share first.
type Result string

// These are the results. A game may also have none.
const (
	FirstWins  Result = "1-0"
	SecondWins Result = "0-1"
	Drawn      Result = "1/2-1/2"
	noResult   Result = "*"
)

// Game is what a record says of one game.
type Game struct {
	// Names holds the first player and the second. The names and the date are as the record wrote
	// them, and are empty if unknown.
	Names [2]string
	date  string
	// event and round are empty unless the game was in a tournament or on a ladder.
	event, round string
	// picks holds each revealed round, the first player's number first.
	picks []game.Picks
	// Start is engine.DefaultStart for a game that never formed a pair. Elsewhere is set if Start
	// comes from a Position tag, and not from the opening pick.
	Start     engine.Position
	Elsewhere bool
	Turns     []engine.Turn
	Result    Result
	Reason    game.Reason
	Ruleset   engine.Ruleset
	// Points is zero for a single game. Score is the match's before this game, the first
	// player's points first.
	Points game.Points
	Score  game.Score
	// Odds have the first player as the Challenger. Start carries them too.
	Odds game.Odds
	// Control is zero unless the game was live.
	Control game.TimeControl
}

// Of is the record of a game, which must come with all its turns.
func Of(played game.Snapshot) Game {
	s := played.State
	event, round := played.Competition.Name, ""
	if played.Competition.Ladder() {
		event = strings.TrimSpace(event + " Ladder")
	} else if played.Competition.Round > 0 {
		round = strconv.Itoa(played.Competition.Round)
	}
	odds := s.Odds.For(s.First)
	return Game{
		Names:   [2]string{played.Names[s.First], played.Names[s.First.Other()]},
		date:    played.Begun.UTC().Format(time.DateOnly),
		event:   event,
		round:   round,
		picks:   s.RoundsInOrder(),
		Start:   odds.Apply(cmp.Or(s.Opening(), engine.DefaultStart()), game.Challenger),
		Turns:   played.Turns,
		Result:  resultOf(s),
		Reason:  s.Reason,
		Ruleset: s.Ruleset,
		Points:  s.Points,
		Score:   s.Before.Score.For(s.First),
		Odds:    odds,
		Control: s.Control,

		Elsewhere: s.FromPosition(),
	}
}

// Positions is the start, and then the position after each turn.
func (g Game) Positions() []engine.Position { return g.Start.Positions(g.Turns) }

// Final is the position after the last turn.
func (g Game) Final() engine.Position { return g.Positions()[len(g.Turns)] }

// At is the game after that many turns, with the first player as the Challenger. It applies no rule.
func (g Game) At(ply int) game.State {
	start := game.Terms{Ruleset: g.Ruleset, Points: g.Points, Odds: g.Odds}.NewGame(game.Match{Score: g.Score})
	s := start.Branch(engine.Latest(g.Start.Positions(g.Turns[:ply]))).State
	if ply == len(g.Turns) {
		s.Reason = g.Reason
		if g.Result == SecondWins {
			s.Winner = game.Accepter
		}
	}
	return s
}

// Stakes is what the game was played for.
func (g Game) Stakes() engine.Stakes { return g.At(0).Stakes() }

func resultOf(s game.State) Result {
	switch {
	case s.IsDraw():
		return Drawn
	case !s.HasWinner():
		return noResult
	case s.Winner == s.First:
		return FirstWins
	default:
		return SecondWins
	}
}

var tagEscaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

// String writes the record. Records can be joined into one file as they are.
func (g Game) String() string {
	var b strings.Builder
	tag := func(name tagName, value string) {
		if value != "" {
			fmt.Fprintf(&b, "[%s \"%s\"]\n", name, tagEscaper.Replace(printable(value)))
		}
	}
	rounds := make([]string, len(g.picks))
	for i, round := range g.picks {
		rounds[i] = round[0].String() + "-" + round[1].String()
	}
	tag(tagRules, g.Ruleset.String())
	tag(tagEvent, g.event)
	tag(tagRound, g.round)
	tag(tagDate, g.date)
	tag(tagFirst, g.Names[0])
	tag(tagSecond, g.Names[1])
	if g.Points != 0 {
		tag(tagMatch, g.Points.String())
		tag(tagScore, fmt.Sprintf("%d-%d", g.Score[0], g.Score[1]))
	}
	tag(tagTimeControl, g.Control.String())
	tag(tagOdds, writeOdds(g.Odds))
	tag(tagPicks, strings.Join(rounds, " "))
	if g.Elsewhere {
		tag(tagPosition, g.Start.String())
	}
	tag(tagResult, string(g.Result))
	tag(tagReason, string(g.Reason))
	b.WriteString("\n")
	for i, turn := range g.Turns {
		fmt.Fprintf(&b, "%d. %v\n", i+1, turn)
	}
	return b.String()
}
