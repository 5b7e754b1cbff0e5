package work

import (
	"encoding/json"
	"testing"

	"zarsiztavla/engine"
)

func TestARequestKeepsItsOddsAndIsAnsweredWithinThem(t *testing.T) {
	start := engine.DefaultStart().AtOdds(0, engine.MaxOdds)
	turn, err := start.ParseTurn("65: 24/13")
	if err != nil {
		t.Fatal(err)
	}
	e, game := NewEngine(nil), start.Positions([]engine.Turn{turn})
	for _, r := range []Request{
		{Task: Move, Level: 1}, {Task: Move, Level: 5}, {Task: Survey}, {Task: Judge, Played: game[1].AppendTurns(nil)[0]},
	} {
		r.Game, r.Budget = game, Budget{2000, 100}
		a, err := e.Do(t.Context(), sent(t, r))
		if err != nil || r.Check(sent(t, a)) != nil {
			t.Fatalf("%s: %+v, %v", r.Task, a, err)
		}
		if r.Task != Judge && (len(a.Options) != 1 || a.Options[0].Turn.Number() != 5) {
			t.Errorf("%s: only 5 is free, and the options are %v", r.Task, a.Options)
		}
	}
	for _, text := range []string{`{"Gives": 5}`, `{"Gives": 1, "Takes": 1}`} {
		if json.Unmarshal([]byte(text), new(Request)) == nil {
			t.Errorf("%s is read", text)
		}
	}
}
