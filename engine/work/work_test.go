package work

import (
	"encoding/json"
	"flag"
	"math"
	"reflect"
	"testing"

	"zarsiztavla/engine"
	"zarsiztavla/engine/coach"
	"zarsiztavla/engine/puzzle"
	"zarsiztavla/engine/review"
)

func percent(score float64) float64 { return math.Round(100 * score) }

var everyPuzzle = flag.Bool("every-puzzle", false, "check every puzzle under its own rules, and not only a sample")

func TestThePuzzlesAgreeWithTheAnalysisBoard(t *testing.T) {
	for _, grade := range puzzle.Grades() {
		t.Run(string(grade), func(t *testing.T) {
			t.Parallel()
			e, usual := NewEngine(nil), coach.Usual()
			for _, n := range grade.Numbers() {
				// The sample is two close puzzles and a tenth of the rest. Only it is checked under Classic rules too.
				p, sampled := n.Puzzle(), n == 165 || n == 297 || n%10 == 0
				if !sampled && !*everyPuzzle {
					continue
				}
				board := func(rules engine.Ruleset) []review.Option {
					a, err := e.Do(t.Context(), Request{
						Task:   Survey,
						Game:   []engine.Position{p.Position},
						Stakes: engine.Stakes{Ruleset: rules},
						Budget: Budget{usual.Nodes, usual.SolverNodes},
					})
					if err != nil {
						t.Fatal(err)
					}
					return a.Options
				}
				own := board(puzzle.Ruleset)
				if own[0].Turn != p.Answer || percent(own[0].Expected) != percent(p.Best) ||
					percent(own[1].Expected) > percent(p.Second) {
					t.Errorf("puzzle %d is %v, and the board has %v", n, p, own)
				}
				if sampled && board(engine.Classic)[0].Turn != p.Answer {
					t.Errorf("puzzle %d is %v, and the Classic board has %v", n, p, board(engine.Classic))
				}
			}
		})
	}
}

func sent[T Request | Answer](t *testing.T, value T) (got T) {
	t.Helper()
	text, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(text, &got); err != nil || !reflect.DeepEqual(got, value) {
		t.Fatalf("%+v came as %+v: %v", value, got, err)
	}
	return got
}

func TestARequestAndItsAnswerSurviveBeingSentAndABadOneIsRefused(t *testing.T) {
	p := engine.DefaultStart()
	e, turn := NewEngine(nil), p.AppendTurns(nil)[9]
	for _, r := range []Request{
		{Task: Move, Level: 37, Seed: math.MaxUint64}, {Task: Survey}, {Task: Judge, Played: turn},
	} {
		r.Game, r.Budget = []engine.Position{p}, Budget{2000, 100}
		r.Stakes = engine.Stakes{Ruleset: engine.Tournament, Mars: [2]bool{true, false}}
		a, err := e.Do(t.Context(), sent(t, r))
		if err != nil {
			t.Fatalf("%s: %v", r.Task, err)
		}
		if err := r.Check(sent(t, a)); err != nil {
			t.Errorf("%s: %v", r.Task, err)
		}
		if r.Game[0] = p.Play(turn); r.Check(a) == nil {
			t.Errorf("%s: the answer passes for another position's", r.Task)
		}
	}
	game, budget := []engine.Position{p}, Budget{Nodes: 1}
	for _, r := range []Request{
		{}, {Task: Survey, Game: game}, {Task: Survey, Budget: budget},
		{Task: "dance", Game: game, Budget: budget}, {Task: Judge, Game: game, Budget: budget},
		{Task: Move, Game: game, Budget: budget}, {Task: Survey, Game: game, Budget: Budget{Nodes: 1 << 30}},
	} {
		if _, err := e.Do(t.Context(), r); err == nil {
			t.Errorf("%+v was answered", r)
		}
	}
}
