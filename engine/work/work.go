// Package work is a request to the engine and its answer, as values that can be sent.
package work

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"zarsiztavla/engine"
	"zarsiztavla/engine/eval"
	"zarsiztavla/engine/game"
	"zarsiztavla/engine/review"
)

// Task is what a Request asks for.
type Task string

// These are the tasks: a turn at some level, the best turn for each number, the verdict on a turn, and that verdict
// with what follows the turn.
const (
	Move    Task = "move"
	Survey  Task = "survey"
	Judge   Task = "judge"
	Explain Task = "explain"
)

// Budget is how many positions a Request may take, as in search.Limits.
type Budget struct{ Nodes, SolverNodes int }

// Request holds everything that its Answer depends on, with one exception: the top level remembers
// its searches of earlier turns.
type Request struct {
	Task Task
	// Game holds the game's positions, oldest first. They carry its odds.
	Game   []engine.Position
	Stakes engine.Stakes
	Budget Budget
	// Level and Seed are for a Move, and Played is the turn to Judge or to Explain. With none, Explain takes the best.
	Level  game.Level  `json:",omitzero"`
	Seed   uint64      `json:",omitzero"`
	Played engine.Turn `json:",omitzero"`
}

// Answer has one Option for a Move, one for each number that may be chosen for a Survey, or else the Verdict.
type Answer struct {
	// Engine is the Version that gave it.
	Engine  string
	Options []review.Option `json:",omitzero"`
	Verdict review.Verdict  `json:",omitzero"`
	// Explanation comes with the Verdict, for Explain.
	Explanation review.Explanation `json:",omitzero"`
}

// searchVersion must grow with any change to the search, the coach or these values that changes an Answer.
const searchVersion = "5"

// Version names the networks and the search. Programs with the same one judge alike.
func Version() string { return searchVersion + "-" + eval.Fingerprint() }

// maxNodes limits a request's budget. It is far more than the site asks for.
const maxNodes = 100_000_000

var (
	errRequest = errors.New("the request to the engine makes no sense")
	errAnswer  = errors.New("the engine's answer does not fit its request")
)

// Cost is about how many of the search's positions the request takes. For a Survey or a Judge that is an average,
// and the sharpest position takes up to ten times as many.
func (r Request) Cost() int {
	if r.Task == Explain && r.Played != (engine.Turn{}) {
		return explainingCost * r.Budget.Nodes
	}
	if r.Task == Explain {
		return review.LineLength * r.Budget.Nodes
	}
	return r.Budget.Nodes
}

// explainingCost is about how many judgements it takes to explain a marked turn.
const explainingCost = 25

func (r Request) legal(t engine.Turn) bool {
	return slices.Contains(r.position().AppendTurns(nil), t)
}

// position is the one that is asked about.
func (r Request) position() engine.Position { return r.Game[len(r.Game)-1] }

func (r Request) check() error {
	bounded := r.Budget.Nodes > 0 && max(r.Budget.Nodes, r.Budget.SolverNodes) <= maxNodes &&
		r.Stakes.Ruleset <= engine.Tournament
	hasTurn := r.Task == Judge || r.Played != (engine.Turn{})
	if !bounded || len(r.Game) == 0 || hasTurn && !r.legal(r.Played) {
		return errRequest
	}
	return nil
}

// Check refuses an answer that comes from another Version, or that has an illegal turn or a score out of range.
func (r Request) Check(a Answer) error {
	if a.Engine != Version() {
		return fmt.Errorf("the answer is from engine %.40q, and this is %s", a.Engine, Version())
	}
	options, v := a.Options, a.Verdict
	if r.check() != nil || len(options) != map[Task]int{Move: 1, Survey: len(r.position().Choices())}[r.Task] {
		return errAnswer
	}
	if r.Task == Explain && !a.Explanation.Fits(r.position()) {
		return errAnswer
	}
	if r.Task == Judge || r.Task == Explain {
		options = []review.Option{{Turn: v.Best, Expected: v.Before()}, {Turn: cmp.Or(v.BestPlay, v.Best), Expected: v.After}}
	}
	impossible := func(o review.Option) bool { return !r.legal(o.Turn) || !(math.Abs(o.Expected-0.5) <= 1.001) }
	if slices.ContainsFunc(options, impossible) || v.NumberLoss < 0 || v.NumberLoss > v.Loss {
		return errAnswer
	}
	return nil
}
