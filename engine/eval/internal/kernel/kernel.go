// Package kernel is the network's arithmetic. Each operation has a vector path
// in assembly and a portable one, and the integer ones agree to the bit.
package kernel

// These give the network's shape. The generator in gen and neon_arm64.s repeat them, and the shifts below.
const (
	Width  = 512       // sums in the first layer
	Gates  = Width / 2 // products of two of those sums
	Hidden = 32        // units in each of the two layers of a head
)

// Each of these is the integer that stands for 1 in one kind of value.
const (
	SumOne    = 512 // first-layer weights and sums, and hidden units
	GateOne   = 256
	WeightOne = 1024 // a head's weights
	OutputOne = SumOne * WeightOne
)

// HiddenTop is the most that a hidden unit gives. With the learner's limits on
// weights, it keeps every sum from overflowing.
const HiddenTop = 8

const (
	gateShift   = 10 // SumOne × SumOne to GateOne
	secondShift = 9  // GateOne × WeightOne to SumOne
	thirdShift  = 10 // SumOne × WeightOne to SumOne
)

// Row is one input's first-layer weights, or a sum of such rows.
type Row [Width]int16

// Pair holds the weights from two neighbouring inputs to each hidden unit, side
// by side as the vector multiply takes them.
type Pair [Hidden][2]int16

// Head is the layers that turn the gates into a score.
type Head struct {
	Second     [Gates / 2]Pair
	SecondBias [Hidden]int32
	Third      [Hidden / 2]Pair
	ThirdBias  [Hidden]int32
	Output     [Hidden]int16
	OutputBias int32
	_          [60]byte // fills the cache line
}

// Units is what a head's last hidden layer gives.
type Units [Hidden]int16

// Change lists up to four rows to add and as many to take away, 16 bits each.
// Row 0 cannot be among them.
type Change struct{ added, removed uint64 }

// Swap is the change with one more row of each kind.
func (c Change) Swap(removed, added uint16) Change {
	return Change{c.added<<16 | uint64(added), c.removed<<16 | uint64(removed)}
}

// Advance sets dst to the changed sum. Every row in c must be in rows.
func Advance(dst, sum *Row, rows []Row, c Change) {
	if Vector {
		advance(&dst[0], &sum[0], &rows[0][0], c.added, c.removed)
		return
	}
	portableAdvance(dst, sum, rows, c)
}

// Forward is the head's output for the changed sum plus the extra row. Every
// row in c must be in rows. It leaves the last hidden layer in top.
func Forward(sum, extra *Row, rows []Row, c Change, head *Head, top *Units) int32 {
	if Vector {
		return head.OutputBias + vectorForward(sum, extra, rows, c, head, top)
	}
	return head.OutputBias + portableForward(sum, extra, rows, c, head, top)
}
