package kernel

import (
	"math"
	"math/rand/v2"
	"testing"
)

// bothPaths gives what f does on the portable path, then on the vector path.
func bothPaths[T any](t *testing.T, f func() T) (portable, vector T) {
	t.Helper()
	if !Vector {
		t.Skip("this processor has no vector path")
	}
	vector, Vector = f(), false
	portable, Vector = f(), true
	return portable, vector
}

func TestThePathsAgreeToTheBitEvenOnWeightsThatOverflow(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for trial := range 240 {
		bits := 4 + trial%13
		weight := func() int16 { return int16(random.Uint32()) >> (16 - bits) }
		rows, head := make([]Row, 12), new(Head)
		for i := range len(rows) * Width {
			rows[i/Width][i%Width] = weight()
		}
		for unit := range Hidden {
			for _, pairs := range [][]Pair{head.Second[:], head.Third[:]} {
				for i := range pairs {
					pairs[i][unit] = [2]int16{weight(), weight()}
				}
			}
			head.SecondBias[unit], head.ThirdBias[unit], head.Output[unit] = int32(weight())<<9, int32(weight())<<9, weight()
		}
		var change Change
		for range trial % 5 {
			change = change.Swap(uint16(1+random.IntN(11)), uint16(1+random.IntN(11)))
		}
		if a, b := bothPaths(t, func() (sum Row) { Advance(&sum, &rows[0], rows, change); return sum }); a != b {
			t.Fatalf("trial %d: the sums differ", trial)
		}
		type result struct {
			output int32
			top    Units
		}
		a, b := bothPaths(t, func() (r result) {
			r.output = Forward(&rows[0], &rows[1], rows, change, head, &r.top)
			return r
		})
		if a != b {
			t.Fatalf("trial %d: the portable path gives %v, and the vector path %v", trial, a, b)
		}
	}
}

func TestTheFloatPathsAgreeButForRounding(t *testing.T) {
	var x, y [Hidden]float32
	for i := range x {
		x[i], y[i] = float32(i)/7, float32(9-i)/3
	}
	a, b := bothPaths(t, func() float32 {
		z := y
		AddScaled(z[:], x[:], 0.3)
		return Dot(&x, &z)
	})
	if a == 0 || math.Abs(float64(a/b-1)) > 1e-5 {
		t.Errorf("the portable path gives %v, and the vector path %v", a, b)
	}
}
