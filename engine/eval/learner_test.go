package eval

import (
	"math"
	"math/rand/v2"
	"testing"

	"zarsiztavla/engine"
)

// prediction is what the model, in floating point, expects in p.
func (m *model) prediction(scratch *model, p engine.Position) float64 {
	return math.Sqrt(m.addGradient(scratch, Sample{Position: p, Expected: 0}))
}

func TestIntegersScoreAsTheFloatsTheyCameFrom(t *testing.T) {
	l := NewLearner(classic(), 1, nil)
	if *l.Network() != *classic() {
		t.Error("going on from a network changes it")
	}
	for _, p := range sampleGames(1) {
		float, whole := l.weights.prediction(l.gradients[0], p), scoreOf(classic(), p).Expected()
		if math.Abs(float-whole) > 0.02 {
			t.Errorf("%v: %.3f in floats and %.3f in integers", p, float, whole)
		}
	}
}

func TestTheGradientIsTheSlopeOfTheLoss(t *testing.T) {
	m := NewLearner(nil, 1, rand.New(rand.NewPCG(1, 1))).weights
	gradient, scratch, p := new(model), new(model), engine.DefaultStart().AtOdds(0, 2)
	m.addGradient(gradient, Sample{Position: p, Expected: 1})
	checked := 0
	for part := range partCount {
		weights, slopes := m.part(part), gradient.part(part)
		for i := part % 16; i < len(weights); i += 16 {
			if math.Abs(float64(slopes[i])) < 0.01 {
				continue
			}
			loss := func(nudge float32) float64 {
				defer func(was float32) { weights[i] = was }(weights[i])
				weights[i] += nudge
				return -math.Log(m.prediction(scratch, p))
			}
			if want := (loss(1e-3) - loss(-1e-3)) / 2e-3; math.Abs(float64(slopes[i])/want-1) > 0.05 {
				t.Errorf("part %d, weight %d: the gradient is %v, and the slope %v", part, i, slopes[i], want)
			}
			checked++
		}
	}
	if checked < 30 {
		t.Errorf("only %d weights were checked", checked)
	}
}

func TestALearnerFitsWhatItIsShown(t *testing.T) {
	var samples []Sample
	for i, p := range sampleGames(1)[:8] {
		samples = append(samples, Sample{Position: p, Expected: 0.2 + 0.6*float32(i%2)})
	}
	l := NewLearner(nil, 2, rand.New(rand.NewPCG(1, 1)))
	for range 60 {
		l.Learn(samples, 0.004)
	}
	network := l.Network()
	for _, s := range samples {
		if got := scoreOf(network, s.Position).Expected(); math.Abs(got-float64(s.Expected)) > 0.1 {
			t.Errorf("%v: learned %.2f, want %.2f", s.Position, got, s.Expected)
		}
	}
}
