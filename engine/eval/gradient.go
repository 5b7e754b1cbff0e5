package eval

import (
	"math"

	"zarsiztavla/engine"
	"zarsiztavla/engine/eval/internal/kernel"
)

// gateCost is added to the loss for each unit of a gate's value. It keeps most
// gates shut, and a shut gate takes no time.
const gateCost = 5e-6

// marsWeight is how much the chances of a mars count in the loss, beside the score.
const marsWeight = 0.15

// forwardPass holds the values that a model computes for one sample.
type forwardPass struct {
	sums          [kernel.Width]float32 // clipped
	gates         [kernel.Gates]float32 // the open ones, first
	open          [kernel.Gates]uint16  // which they are
	second, third layer
}

// addGradient adds one sample's gradient to g, and returns its squared error.
func (m *model) addGradient(g *model, s Sample) float64 {
	_, number := s.Position.Pair()
	board := countsOf(s.Position).inputs()
	var room [len(board) + clockInputs + oddsInputs]uint16
	inputs := append(room[:0], board[:]...)
	at := engine.Situation{Position: s.Position, Ply: int(s.Ply), LastOff: int(s.LastOff)}
	for input := range remainingAt(s.Ruleset, at).clock().inputs {
		inputs = append(inputs, uint16(inputCount+input))
	}
	for input := range oddsOf(s.Position).inputs {
		inputs = append(inputs, uint16(firstOddsRow+input))
	}
	head, headGradient := &m.heads[number-1], &g.heads[number-1]

	p := forwardPass{sums: m.rows[number-1], second: head[secondBiasAt], third: head[thirdBiasAt]}
	for _, row := range inputs {
		kernel.AddScaled(p.sums[:], m.rows[row][:], 1)
	}
	open := p.openGates()
	for k, i := range open {
		kernel.AddScaled(p.second[:], head[secondAt+i][:], p.gates[k])
	}
	clip(p.second[:], kernel.HiddenTop)
	for i, unit := range p.second {
		kernel.AddScaled(p.third[:], head[thirdAt+i][:], unit)
	}
	clip(p.third[:], kernel.HiddenTop)
	// With cross-entropy as the loss, this is also its slope at the output.
	var third, second layer
	output := func(weights, bias int, target, share float32) float32 {
		miss := float32(logistic(float64(kernel.Dot(&p.third, &head[weights])+head[outputBiasAt][bias]))) - target
		kernel.AddScaled(headGradient[weights][:], p.third[:], share*miss)
		headGradient[outputBiasAt][bias] += share * miss
		kernel.AddScaled(third[:], head[weights][:], share*miss)
		return miss
	}
	miss := output(outputAt, 0, s.Expected, 1)
	if s.Ruleset == engine.Tournament {
		for side, chance := range s.Marses {
			output(marsAt+side, 1+side, chance, marsWeight)
		}
	}
	for i, unit := range p.third {
		third[i] *= slope(unit, kernel.HiddenTop)
	}
	kernel.AddScaled(headGradient[thirdBiasAt][:], third[:], 1)
	for i, unit := range p.second {
		kernel.AddScaled(headGradient[thirdAt+i][:], third[:], unit)
		second[i] = kernel.Dot(&third, &head[thirdAt+i]) * slope(unit, kernel.HiddenTop)
	}
	kernel.AddScaled(headGradient[secondBiasAt][:], second[:], 1)
	var sums [kernel.Width]float32
	for k, i := range open {
		kernel.AddScaled(headGradient[secondAt+i][:], second[:], p.gates[k])
		gate, left, right := kernel.Dot(&second, &head[secondAt+i])+gateCost, p.sums[i], p.sums[kernel.Gates+i]
		sums[i], sums[kernel.Gates+i] = gate*right*slope(left, 1), gate*left*slope(right, 1)
	}
	kernel.AddScaled(g.rows[number-1][:], sums[:], 1)
	for _, row := range inputs {
		kernel.AddScaled(g.rows[row][:], sums[:], 1)
	}
	return float64(miss * miss)
}

func (p *forwardPass) openGates() []uint16 {
	clip(p.sums[:], 1)
	count := 0
	for i := range uint16(kernel.Gates) {
		gate := p.sums[i] * p.sums[kernel.Gates+i]
		p.gates[count], p.open[count] = gate, i
		if ordinal(gate) > 0 {
			count++
		}
	}
	return p.open[:count]
}

// ordinal orders floats that are not negative, and is negative for those that
// are. Comparing these needs no branch, which makes learning twice as fast.
func ordinal(x float32) int32 { return int32(math.Float32bits(x)) }

func clip(values []float32, top float32) {
	for i, x := range values {
		values[i] = math.Float32frombits(uint32(min(max(ordinal(x), 0), ordinal(top))))
	}
}

// slope is the derivative of clip at a point where clip returned x.
func slope(x, top float32) float32 {
	var within int32
	if uint32(ordinal(x)-1) < uint32(ordinal(top)-1) {
		within = 1
	}
	return float32(within)
}
