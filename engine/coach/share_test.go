package coach

import (
	"testing"

	"zarsiztavla/engine"
	"zarsiztavla/engine/search"
)

func TestTheEffortGoesWhereTheVerdictIsInDoubt(t *testing.T) {
	judge := New(search.Config{Memory: Memory}, Usual())
	due := func(stakes engine.Stakes, p engine.Position) share {
		game := []engine.Position{p}
		judge.searcher.Forget()
		return scoringShare(stakes, game, must(judge.For(stakes).glance(t.Context(), game)))
	}
	// The mover has five checkers left to bear off, and the opponent has all 15, far from home.
	rout := must(must(engine.ParsePosition("AAAAAAAAAAAAAA:16")).With(13, 15))
	rout = must(rout.Flipped().With(3, 5))
	single := engine.Stakes{Ruleset: engine.Tournament}
	match := engine.Stakes{Ruleset: engine.Tournament, Mars: [2]bool{true, true}}

	if got := due(single, rout); got != leastShare {
		t.Errorf("a decided game gets %v", got)
	}
	if got := due(single, engine.DefaultStart()); got >= 4*leastShare {
		t.Errorf("the opening gets %v", got)
	}
	if got := due(single, must(engine.ParsePosition("wQEY/At73AICBQ:14"))); got < 8*leastShare {
		t.Errorf("a sharp position gets %v", got)
	}
	if got := due(match, rout); got < marsShare {
		t.Errorf("a near mars gets %v", got)
	}
}
