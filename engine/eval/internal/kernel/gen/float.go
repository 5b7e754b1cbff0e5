package main

import (
	avo "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

func addScaled() {
	function("addScaled", "func(y, x *float32, count int, scale float32)")
	y, x, count, scale := pointer("y"), pointer("x"), word("count"), avo.YMM()
	avo.VBROADCASTSS(avo.Load(avo.Param("scale"), avo.XMM()), scale)
	avo.Label("next")
	for i, v := range load(y, hiddenVectors) {
		avo.VFMADD231PS(x.Offset(i*vectorBytes), scale, v)
		avo.VMOVDQU(v, y.Offset(i*vectorBytes))
	}
	avo.ADDQ(operand.U32(hiddenVectors*vectorBytes), x.Base)
	avo.ADDQ(operand.U32(hiddenVectors*vectorBytes), y.Base)
	avo.SUBQ(operand.U32(hidden), count)
	avo.JG(operand.LabelRef("next"))
	avo.VZEROUPPER()
	avo.RET()
}

func dot() {
	function("dot", "func(x, y *float32) float32")
	products, y := load(pointer("x"), hiddenVectors), pointer("y")
	total, half := products[0], avo.XMM()
	for i, v := range products {
		avo.VMULPS(y.Offset(i*vectorBytes), v, v)
		if i > 0 {
			avo.VADDPS(v, total, total)
		}
	}
	avo.VEXTRACTF128(operand.U8(1), total, half)
	avo.VADDPS(total.AsX(), half, half)
	avo.VHADDPS(half, half, half)
	avo.VHADDPS(half, half, half)
	avo.VZEROUPPER()
	avo.Store(half, avo.ReturnIndex(0))
	avo.RET()
}
