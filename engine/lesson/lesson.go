// Package lesson holds the tutorial's positions, and judges turns in them.
package lesson

import (
	"slices"

	"zarsiztavla/engine"
	"zarsiztavla/engine/game"
)

// Topic is what a lesson teaches. It is also the lesson's number.
type Topic int

// The topics, in the order that they are taught.
const (
	FirstTurn Topic = iota + 1
	ChoosingANumber
	BothNumbers
	Hitting
	Entering
	ClosingAPoint
	ShuttingOut
	BearingOff
	Racing
	OpeningPick
	Counting
	TakingOdds

	// Last is the last lesson on moving the checkers, and Topics is how many there are in all.
	Last   = Racing
	Topics = TakingOdds
	// Course is how many a newcomer is led through. The rest are extra, and nobody is asked to pass them.
	Course = Counting
)

// AsInTavla lists the topics whose rules are those of tavla with dice.
func AsInTavla() []Topic { return []Topic{BothNumbers, Hitting, Entering, ClosingAPoint, BearingOff} }

// A goal judges the position after the learner's turn, seen by the opponent.
type goal func(next engine.Position) bool

var lessons = [Topics + 1]struct {
	position string
	goal     goal
}{
	FirstTurn:       {"4HPwATDgc/ABMA:53", anyTurn},
	ChoosingANumber: {"4HPwATDgc/AgMA:21", holds(13, 5)},
	BothNumbers:     {"4HPwATDgc/ADIA:56", holds(13, 7)},
	Hitting:         {"4HPwESDgc/ABMA:26", clears(9)},
	Entering:        {"m23AATCw5+ADQA:56", holds(engine.Bar, 0)},
	ClosingAPoint:   {"4HPwATDgc/ABMA:61", holds(5, 2)},
	ShuttingOut:     {"4HPwAWBmm4kHAA:16", noReply(holds(engine.Bar, 0))},
	BearingOff:      {"uHsOAwC7u0MAAA:16", holds(engine.Off, 1)},
	Racing:          {"UAAAWAAAAAAAAA:64", noReply(engine.Position.Over)},
	OpeningPick:     {"4HPwATDgc/ABMA:54", anyTurn},
	Counting:        {"u8sDAMC2bQAABA:56", leadsCount},
	TakingOdds:      {"sM/BA0C0m4MHAA:26", noReply(holds(engine.Bar, 0))},
}

// OpponentsPick is the number that the learner picks against, in OpeningPick.
const OpponentsPick engine.Number = 4

func anyTurn(engine.Position) bool { return true }

// leadsCount is met if the player who has just moved would win the count.
func leadsCount(next engine.Position) bool { return engine.Tournament.Unfinished(next) == engine.Loss }

// clears returns a goal that is met if the opponent has no checker left on one of the learner's points.
func clears(at engine.Point) goal {
	return func(next engine.Position) bool { return next.Checkers(at.Opposite()) == 0 }
}

// holds returns a goal that is met if the player who has just moved has count checkers on a point.
func holds(at engine.Point, count int) goal {
	return func(next engine.Position) bool { return next.Flipped().Checkers(at) == count }
}

// noReply returns a goal that is met if no turn of the opponent's can meet the goal theirs.
func noReply(theirs goal) goal {
	return func(next engine.Position) bool {
		return !slices.ContainsFunc(next.AppendTurns(nil), func(reply engine.Turn) bool { return theirs(next.Play(reply)) })
	}
}

// Valid reports whether there is such a lesson.
func (t Topic) Valid() bool { return t >= FirstTurn && t <= Topics }

// Position is where the learner is to move.
func (t Topic) Position() engine.Position {
	p, _ := engine.ParsePosition(lessons[t].position) // the tests play each
	return t.odds().Apply(p, game.Challenger)
}

// odds are those of the lesson's game, in which the learner is the Challenger.
func (t Topic) odds() game.Odds {
	if t == TakingOdds {
		return game.OddsBy(game.Accepter, 2)
	}
	return game.Odds{}
}

// Game returns a game in the lesson's position, with the learner as the Challenger. In the lesson
// Counting, one turn is left before the count.
func (t Topic) Game() game.State {
	if t != Counting {
		g := game.From(t.Position(), game.Challenger)
		g.Odds, g.Position = t.odds(), t.Position()
		return g.State
	}
	g := game.Terms{Ruleset: engine.Tournament}.NewGame(game.Match{})
	g.First = game.Accepter // who has had all the even turns
	return g.Branch(engine.Situation{Position: t.Position(), Ply: engine.MaxQuiet - 1}).State
}

// PassedBy reports whether a legal turn does what the lesson asks.
func (t Topic) PassedBy(turn engine.Turn) bool { return lessons[t].goal(t.Position().Play(turn)) }
