package kernel

import "golang.org/x/sys/cpu"

// Vector chooses the vector path. Tests turn it off to compare the two.
var Vector = cpu.X86.HasAVX2 && cpu.X86.HasFMA && cpu.X86.HasBMI1
