package board

import (
	"encoding/json"
	"testing"

	"zarsiztavla/engine"
)

func BenchmarkSteps(b *testing.B) {
	for b.Loop() {
		if _, err := json.Marshal(StepsOf(engine.DefaultStart(), error.Error)); err != nil {
			b.Fatal(err)
		}
	}
}

func TestEachOldNameIsGivenEitherWayRound(t *testing.T) {
	names := map[string]bool{}
	for a := engine.Number(2); a.Valid(); a++ {
		for b := engine.Number(1); b < a; b++ {
			if names[PairName(a, b)] = true; PairName(a, b) == "" || PairName(a, b) != PairName(b, a) {
				t.Errorf("%v-%v is %q, and the other way %q", a, b, PairName(a, b), PairName(b, a))
			}
		}
	}
	if len(names) != 15 || PairName(4, 5) != "cihar-ü penc" {
		t.Errorf("got %v", names)
	}
}
