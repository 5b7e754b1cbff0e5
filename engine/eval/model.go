package eval

import (
	"math"
	"math/rand/v2"

	"zarsiztavla/engine/eval/internal/kernel"
)

// model is a network in floating point, or anything with a value for each of
// its weights: a gradient, or one of Adam's averages.
type model struct {
	rows  [rowCount][kernel.Width]float32
	heads [numbers]floatHead
}

// The rows of the first layer are the board's inputs, the clock's, and then the odds'.
const (
	firstOddsRow = inputCount + clockInputs
	rowCount     = firstOddsRow + oddsInputs
)

type layer = [kernel.Hidden]float32

// floatHead is three layers' weights by input, each followed by its bias.
type floatHead [headLayers]layer

const (
	secondAt     = 0
	secondBiasAt = secondAt + kernel.Gates
	thirdAt      = secondBiasAt + 1
	thirdBiasAt  = thirdAt + kernel.Hidden
	outputAt     = thirdBiasAt + 1
	outputBiasAt = outputAt + 1 // its first value is the score's, and the next two are for a mars
	marsAt       = outputBiasAt + 1
	headLayers   = marsAt + 2
)

// partCount is how many parts a model has.
const partCount = rowCount + numbers*headLayers

// part is one row of the first layer or of a head.
func (m *model) part(i int) []float32 {
	if i < rowCount {
		return m.rows[i][:]
	}
	i -= rowCount
	return m.heads[i/headLayers][i%headLayers][:]
}

// limit is how large a part's weights may be, to keep the integer sums from overflowing.
func limit(part int) float32 {
	switch {
	case part < inputCount:
		return 2
	case part < rowCount:
		return 0.5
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
	for i := range inputCount {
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

// eachWeight calls a function with each weight of the model, the same weight in n, and the integer that stands for 1
// there. It calls wide for biases, which have 32 bits, and narrow for all other weights.
func (m *model) eachWeight(n *Network, narrow func(*float32, *int16, float32), wide func(*float32, *int32, float32)) {
	for r := range m.rows {
		var whole *kernel.Row
		switch {
		case r < inputCount:
			whole = &n.rows[r]
		case r < firstOddsRow:
			whole = &n.counting.Clock[r-inputCount]
		default:
			whole = &n.odds[r-firstOddsRow]
		}
		for i := range whole {
			narrow(&m.rows[r][i], &whole[i], kernel.SumOne)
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
		for side := range 2 {
			mars := &n.counting.Mars[h][side]
			for unit := range mars.Weights {
				narrow(&float[marsAt+side][unit], &mars.Weights[unit], kernel.WeightOne)
			}
			wide(&float[outputBiasAt][1+side], &mars.Bias, kernel.OutputOne)
		}
	}
}

func round[T int16 | int32](float *float32, whole *T, one float32) {
	*whole = T(math.Round(float64(*float * one)))
}

func unround[T int16 | int32](float *float32, whole *T, one float32) { *float = float32(*whole) / one }
