package board

import (
	"math/rand/v2"
	"testing"

	"zarsiztavla/engine"
)

// BenchmarkSteps averages over the positions of a random game, which has more
// blots, and so more steps, than a good one.
func BenchmarkSteps(b *testing.B) {
	random, p := rand.New(rand.NewPCG(1, 1)), engine.DefaultStart()
	for b.Loop() {
		for own := engine.Number(1); own.Valid(); own++ {
			if d, err := p.Draft(own); err == nil {
				Steps(d, nil)
			}
		}
		turns := p.AppendTurns(nil)
		if p = p.Play(turns[random.IntN(len(turns))]); p.Over() {
			p = engine.DefaultStart()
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
