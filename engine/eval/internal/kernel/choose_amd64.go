package kernel

import "golang.org/x/sys/cpu"

// Vector chooses the vector path. Tests turn it off to compare the two.
var Vector = cpu.X86.HasAVX2 && cpu.X86.HasFMA && cpu.X86.HasBMI1

const vectorFloats = true

func vectorForward(sum, extra *Row, rows []Row, c Change, head *Head, top *Units) int32 {
	return forward(&sum[0], &extra[0], &rows[0][0], c.added, c.removed, &head.Second[0][0][0], &top[0])
}
