// Command gen writes the vector path of package kernel. It is a module of its
// own, so that avo stays out of the product's dependencies.
package main

import (
	avo "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// vectorBytes is the size of one AVX2 register.
const vectorBytes = 32

func main() {
	advance()
	forward()
	addScaled()
	dot()
	avo.Generate()
}

// function begins a function that keeps none of its pointers.
func function(name, signature string) {
	avo.TEXT(name, avo.NOSPLIT, signature)
	avo.Pragma("noescape")
}

func word(parameter string) reg.Register { return avo.Load(avo.Param(parameter), avo.GP64()) }

func pointer(parameter string) operand.Mem { return operand.Mem{Base: word(parameter)} }

// load fills new registers from consecutive vectors in memory.
func load(from operand.Mem, count int) []reg.VecVirtual {
	vectors := make([]reg.VecVirtual, count)
	for i := range vectors {
		vectors[i] = avo.YMM()
		avo.VMOVDQU(from.Offset(i*vectorBytes), vectors[i])
	}
	return vectors
}
