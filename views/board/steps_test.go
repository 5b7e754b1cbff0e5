package board

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"

	"zarsiztavla/engine"
)

// BenchmarkSteps averages over the positions of a random game, which has more
// blots, and so more steps, than a good one.
func BenchmarkSteps(b *testing.B) {
	random, p := rand.New(rand.NewPCG(1, 1)), engine.DefaultStart()
	for b.Loop() {
		var writer StepWriter
		for own := engine.Number(1); own.Valid(); own++ {
			if d, err := p.Draft(own); err == nil {
				writer.Steps(d)
			}
		}
		turns := p.AppendTurns(nil)
		if p = p.Play(turns[random.IntN(len(turns))]); p.Over() {
			p = engine.DefaultStart()
		}
	}
}

func TestTwoStepsThatReferToTheirOtherOrderLeadToTheSameBoard(t *testing.T) {
	random, p, references := rand.New(rand.NewPCG(2, 2)), engine.DefaultStart(), 0
	token := regexp.MustCompile(`!...|([a-z]{2}\d)\*?(=?)`)
	var writer StepWriter
	for range 400 {
		own, _ := p.Pair()
		start, _ := p.Draft(own)
		steps := slices.DeleteFunc(token.FindAllStringSubmatch(writer.Steps(start), -1), func(found []string) bool {
			return found[1] == ""
		})
		boards := map[[2]string]engine.Position{}
		for _, first := range start.Next(nil) {
			one := steps[0][1]
			steps = steps[1:]
			for _, second := range first.Next(nil) {
				other, refers := steps[0][1], steps[0][2] == "="
				steps, boards[[2]string{one, other}] = steps[1:], second.Board()
				if refers {
					references++
					if boards[[2]string{other, one}] != second.Board() {
						t.Fatalf("in %v, %s and %s lead elsewhere in the other order", p, one, other)
					}
				}
			}
		}
		turns := p.AppendTurns(nil)
		if p = p.Play(turns[random.IntN(len(turns))]); p.Over() {
			p = engine.DefaultStart()
		}
	}
	if references < 1000 {
		t.Errorf("only %d turns refer to their other order", references)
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
