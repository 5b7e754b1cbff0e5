package eval

import (
	"zarsiztavla/engine"
	"zarsiztavla/engine/eval/internal/kernel"
)

// Marses is the chance that the mover wins by a mars, and that the opponent does.
type Marses [2]float32

// Flipped is the same chances for the other player.
func (m Marses) Flipped() Marses { return Marses{m[opponent], m[mover]} }

// marsWorth is what a certain mars adds to a Score, where it counts double.
const marsWorth = 3 * Unit

// marsOutput gives the log-odds of one side's mars from a head's last hidden layer.
type marsOutput struct {
	Weights [kernel.Hidden]int16
	Bias    int32
}

// chances is a table of the logistic function, in steps of 1/16 from log-odds of -8.
var chances = func() (table [256]float32) {
	for i := range table {
		table[i] = float32(logistic((float64(i)+0.5)/16 - 8))
	}
	return table
}()

func (o *marsOutput) chance(top *kernel.Units) float32 {
	sum := o.Bias
	for i, unit := range top {
		sum += int32(unit) * int32(o.Weights[i])
	}
	return chances[min(max(int(sum/(kernel.OutputOne/16))+len(chances)/2, 0), len(chances)-1)]
}

// Marses returns each side's chance of a mars. A network that was trained on Classic games returns zeros.
func (a *Accumulator) Marses() Marses {
	n := a.network
	if n.timed == nil {
		return Marses{}
	}
	var top kernel.Units
	kernel.Forward(&a.sums[mover], &n.settings(a.left)[a.held-1], n.rows[:], kernel.Change{}, &n.heads[a.held-1], &top)
	outputs := &n.counting.Mars[a.held-1]
	return Marses{outputs[mover].chance(&top), outputs[opponent].chance(&top)}
}

// marsBonus is what the chances of a mars add to the mover's score, for the sides to whom one is worth more.
func (n *Network) marsBonus(top *kernel.Units, held engine.Number, doubled [2]bool) (bonus Score) {
	outputs := &n.counting.Mars[held-1]
	if doubled[mover] {
		bonus += Score(float32(marsWorth) * outputs[mover].chance(top))
	}
	if doubled[opponent] {
		bonus -= Score(float32(marsWorth) * outputs[opponent].chance(top))
	}
	return bonus
}
