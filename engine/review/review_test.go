package review

import (
	"math"
	"slices"
	"testing"

	"zarsiztavla/engine"
)

func near(got, want float64) bool { return math.Abs(got-want) < 1e-3 }

// slipping is a turn that halves the odds of a player who had the given chances.
func slipping(before float64) Verdict {
	after := before / (2 - before)
	return Verdict{After: after, Loss: before - after}
}

func TestTheSameSlipCostsTheSameAccuracyInALevelGameAndInARout(t *testing.T) {
	for _, before := range []float64{0.02, 0.5, 0.98} {
		r := Review{slipping(before), {}, {After: before}}
		if got := r.Tally(0); !near(got.Accuracy(), math.Exp2(-2*math.Ln2)) || got.Marks[Sound] != 1 {
			t.Errorf("from %v the tally is %+v, with an accuracy of %v", before, got, got.Accuracy())
		}
	}
}

func TestMarksGoByLossAndInALopsidedGameBySlip(t *testing.T) {
	for v, want := range map[Verdict]Mark{
		{After: 0.46, Loss: 0.04}: Sound, {After: 0.45, Loss: 0.05}: Inaccuracy, {After: 0.3, Loss: 0.2}: Blunder,
		{After: 0.015, Loss: 0.005}: Sound, {After: 0.01, Loss: 0.01}: Inaccuracy, {After: 0.01, Loss: 0.03}: Mistake,
		{After: 0.96, Loss: 0.035}: Mistake, {After: 0, Loss: 0.0009}: Sound, {After: 1, Loss: 0.5}: Blunder,
	} {
		if v.Mark() != want {
			t.Errorf("%+v is marked %q, want %q", v, v.Mark(), want)
		}
	}
}

func TestTurnsThatCouldNotGoWrongCountForNothingAndOneTurnForNoMoreThanItsCap(t *testing.T) {
	thrown := Verdict{Loss: 1, NumberLoss: 0.25}
	r := Review{{After: 0.5, Choice: Forced}, {}, {After: 1, Choice: Easy}, {}, thrown, {}, {After: 0.5}}
	if got := r.Tally(0); got.Turns != 2 || got.Accuracy() != 0.25 || got.NumberShare != 0.25 {
		t.Errorf("the first player has %+v", got)
	}
	if got := r.Tally(1); got.Turns != 0 {
		t.Errorf("a player with no hope has %+v", got)
	}
}

func TestTheMomentsAreTheLosersWorstTurnsAndThenTheWinners(t *testing.T) {
	losing := func(loss float64) Verdict { return Verdict{After: 0.3, Loss: loss} }
	r := Review{losing(0.1), losing(0.4), losing(0.3), losing(0.06), losing(0.05), {}, losing(0.2)}
	for result, want := range map[engine.Result][]int{
		engine.Loss: {0, 2, 6}, engine.Win: {1, 2, 3}, engine.Draw: {1, 2, 6},
	} {
		if got := r.Moments(result); !slices.Equal(got, want) {
			t.Errorf("with the result %v the moments are %v, want %v", result, got, want)
		}
	}
}

func TestDeedsNamesWhatATurnDoes(t *testing.T) {
	for _, c := range []struct {
		position, turn string
		want           []Deed
	}{
		{"4HPwATDgc/ABMA:53", "53: 8/3 6/3", []Deed{{MakePoint, 3}}},
		{"4HPwATDgc/ABMA:53", "53: 13/8 8/5", nil},
		{"4HPwATDgc/ABMA:65", "65: 24/18 18/13", []Deed{{Act: Run}}},
		{"4HPwESDgc/ABMA:26", "46: 13/9* 13/7", []Deed{{Hit, 9}}},
		{"qAAAkCoAAAAAAA:26", "16: 6/off 1/off", []Deed{{Act: BearOff}, {Act: BearOffTwo}}},
		{"qAAAkCoAAAAAAA:26", "16: 6/off 4/3", []Deed{{Act: BearOff}}},
	} {
		p, _ := engine.ParsePosition(c.position)
		turn, err := p.ParseTurn(c.turn)
		if got := Deeds(p, turn); err != nil || !slices.Equal(got, c.want) {
			t.Errorf("%s does %v, want %v: %v", c.turn, got, c.want, err)
		}
	}
}

func TestTheChancesAreTheFirstPlayers(t *testing.T) {
	r := Review{{After: 0.5}, {After: 0.34, Loss: 0.16}, {After: 0.66}, {}, {After: 1}, {}}
	for ply, want := range []float64{0.5, 0.5, 0.66, 0.66, 1, 1, 1} {
		if got := r.Chances(ply); math.Abs(got-want) > 1e-9 {
			t.Errorf("after %d turns the chances are %v, want %v", ply, got, want)
		}
	}
}
