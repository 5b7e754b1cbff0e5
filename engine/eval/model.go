package eval

import (
	"math"
	"math/rand/v2"

	"zarsiztavla/engine/eval/internal/kernel"
)

// model is a network in floating point, or anything with a value for each of
// its weights: a gradient, or one of Adam's averages.
type model struct {
	rows  [inputCount][kernel.Width]float32
	heads [numbers]floatHead
}

type layer = [kernel.Hidden]float32

// floatHead is three layers' weights by input, each followed by its bias.
type floatHead [headLayers]layer

const (
	secondAt     = 0
	secondBiasAt = secondAt + kernel.Gates
	thirdAt      = secondBiasAt + 1
	thirdBiasAt  = thirdAt + kernel.Hidden
	outputAt     = thirdBiasAt + 1
	outputBiasAt = outputAt + 1 // only its first value is used
	headLayers   = outputBiasAt + 1
)

// partCount is how many parts a model has.
const partCount = inputCount + numbers*headLayers

// part is one row of the first layer or of a head.
func (m *model) part(i int) []float32 {
	if i < inputCount {
		return m.rows[i][:]
	}
	i -= inputCount
	return m.heads[i/headLayers][i%headLayers][:]
}

// limit is how large a part's weights may be if no integer sum is to overflow.
func limit(part int) float32 {
	if part < inputCount {
		return 2
	}
	return 7
}

// randomise gives every number the same row and head, so that they start by
// learning the same things.
func (m *model) randomise(random *rand.Rand) {
	fill := func(values []float32, mean, spread float64) {
		for i := range values {
			values[i] = float32(mean + spread*random.NormFloat64())
		}
	}
	for i := range m.rows {
		fill(m.rows[i][:], 0, 0.05)
	}
	fill(m.rows[0][:], 0.2, 0.05)
	for i := range outputBiasAt {
		fill(m.heads[0][i][:], 0, 0.15)
	}
	for n := range numbers {
		m.rows[n], m.heads[n] = m.rows[0], m.heads[0]
	}
}

// eachWeight pairs every weight of the model with its integer in n, and what
// stands for 1 there. Biases are the wide ones.
func (m *model) eachWeight(n *Network, narrow func(*float32, *int16, float32), wide func(*float32, *int32, float32)) {
	for r := range m.rows {
		for i := range m.rows[r] {
			narrow(&m.rows[r][i], &n.rows[r][i], kernel.SumOne)
		}
	}
	for h := range m.heads {
		float, whole := &m.heads[h], &n.heads[h]
		for unit := range kernel.Hidden {
			for i := range kernel.Gates {
				narrow(&float[secondAt+i][unit], &whole.Second[i/2][unit][i%2], kernel.WeightOne)
			}
			for i := range kernel.Hidden {
				narrow(&float[thirdAt+i][unit], &whole.Third[i/2][unit][i%2], kernel.WeightOne)
			}
			narrow(&float[outputAt][unit], &whole.Output[unit], kernel.WeightOne)
			wide(&float[secondBiasAt][unit], &whole.SecondBias[unit], kernel.GateOne*kernel.WeightOne)
			wide(&float[thirdBiasAt][unit], &whole.ThirdBias[unit], kernel.OutputOne)
		}
		wide(&float[outputBiasAt][0], &whole.OutputBias, kernel.OutputOne)
	}
}

func round[T int16 | int32](float *float32, whole *T, one float32) {
	*whole = T(math.Round(float64(*float * one)))
}

func unround[T int16 | int32](float *float32, whole *T, one float32) { *float = float32(*whole) / one }
