package review

import (
	"math"
	"testing"
)

func TestATallyWeighsEachTurnByWhatWasAtStake(t *testing.T) {
	slip, hopeless := Verdict{After: 0.34, Loss: 0.16, NumberLoss: 0.04}, Verdict{}
	r := Review{{After: 0.5}, slip, {After: 0.66}, hopeless, {After: 1}, hopeless}
	first, second := r.Tally(0), r.Tally(1)
	if first.Accuracy != 1 || first.Turns != 3 || first.Marks[Sound] != 3 {
		t.Errorf("the first player has %+v", first)
	}
	want := (0.25 + 0.04) / 1.04
	if math.Abs(second.Accuracy-want) > 1e-9 || second.Marks[Mistake] != 1 || second.NumberShare != 0.25 {
		t.Errorf("the second player has %+v, want an accuracy of %v", second, want)
	}
	for ply, want := range []float64{0.5, 0.5, 0.66, 0.66, 1, 1, 1} {
		if got := r.Chances(ply); math.Abs(got-want) > 1e-9 {
			t.Errorf("after %d turns the chances are %v, want %v", ply, got, want)
		}
	}
}
