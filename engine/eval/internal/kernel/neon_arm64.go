package kernel

// Vector chooses the vector path, which every such processor has. Tests turn it off to compare the two.
var Vector = true

//go:noescape
func advance(dst, sum, rows *int16, added, removed uint64)

//go:noescape
func gate(gates, sum, extra *int16)

//go:noescape
func addPairs(totals *int32, inputs, weights *int16, pairs int)

func vectorForward(before, extra *Row, rows []Row, c Change, head *Head, top *Units) int32 {
	var sum Row
	var gates [Gates]int16
	advance(&sum[0], &before[0], &rows[0][0], c.added, c.removed)
	gate(&gates[0], &sum[0], &extra[0])
	second, third := head.SecondBias, head.ThirdBias
	addPairs(&second[0], &gates[0], &head.Second[0][0][0], len(head.Second))
	for i, total := range second {
		top[i] = int16(unit(total, secondShift))
	}
	addPairs(&third[0], &top[0], &head.Third[0][0][0], len(head.Third))
	return head.output(&third, top)
}
