package main

import (
	"fmt"

	avo "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// Where the fields of kernel.Head lie.
const (
	hiddenVectors = 4 * hidden / vectorBytes
	pairBytes     = 4 * hidden
	secondBias    = width / 4 * pairBytes
	third         = secondBias + 4*hidden
	thirdBias     = third + hidden/2*pairBytes
	output        = thirdBias + 4*hidden
)

func forward() {
	avo.TEXT("forward", 0, "func(sum, extra, rows *int16, added, removed uint64, head, top *int16) int32")
	avo.Pragma("noescape")
	scratch, zero := operand.Mem{Base: avo.GP64()}, avo.YMM()
	avo.LEAQ(avo.AllocLocal(rowBytes/2+vectorBytes).Offset(vectorBytes-1), scratch.Base)
	avo.ANDQ(operand.I8(-vectorBytes), scratch.Base)
	avo.VPXOR(zero, zero, zero)
	masks := gate(scratch, zero)

	avo.Comment("The second layer, from only the pairs of gates that are not zero.")
	head := pointer("head")
	totals := load(head.Offset(secondBias), hiddenVectors)
	for i, mask := range masks {
		next, done, pair, offset := fmt.Sprint("pair", i), fmt.Sprint("paired", i), avo.GP64(), avo.GP64()
		avo.TESTQ(mask, mask)
		avo.JZ(operand.LabelRef(done))
		avo.Label(next)
		avo.TZCNTQ(mask, pair)
		avo.IMUL3Q(operand.U32(pairBytes), pair, offset)
		avo.ADDQ(head.Base, offset)
		addPair(totals, scratch.Offset(i*64*4).Idx(pair, 4), operand.Mem{Base: offset, Disp: i * 64 * pairBytes})
		avo.BLSRQ(mask, mask)
		avo.JNZ(operand.LabelRef(next))
		avo.Label(done)
	}

	avo.Comment("The third layer.")
	most := words(hiddenTop)
	for i, v := range units(totals, secondShift, most) {
		avo.VMOVDQU(v, scratch.Offset(i*vectorBytes))
	}
	totals = load(head.Offset(thirdBias), hiddenVectors)
	for pair := range hidden / 2 {
		addPair(totals, scratch.Offset(4*pair), head.Offset(third+pair*pairBytes))
	}

	avo.Comment("The output.")
	total, half, result := zero, avo.XMM(), avo.GP32()
	top := pointer("top")
	for i, v := range units(totals, thirdShift, most) {
		avo.VMOVDQU(v, top.Offset(i*vectorBytes))
		avo.VPMADDWD(head.Offset(output+i*vectorBytes), v, v)
		avo.VPADDD(v, total, total)
	}
	avo.VEXTRACTI128(operand.U8(1), total, half)
	avo.VPADDD(total.AsX(), half, half)
	avo.VPHADDD(half, half, half)
	avo.VPHADDD(half, half, half)
	avo.VMOVD(half, result)
	avo.VZEROUPPER()
	avo.Store(result, avo.ReturnIndex(0))
	avo.RET()
}

// addPair adds two neighbouring inputs, times their weights, to each total.
func addPair(totals []reg.VecVirtual, inputs, weights operand.Mem) {
	both := avo.YMM()
	avo.VPBROADCASTD(inputs, both)
	for i, total := range totals {
		product := avo.YMM()
		avo.VPMADDWD(weights.Offset(i*vectorBytes), both, product)
		avo.VPADDD(product, total, total)
	}
}

// units scales and clips 32-bit totals into half as many vectors of 16-bit units.
func units(totals []reg.VecVirtual, shift uint8, most reg.VecVirtual) []reg.VecVirtual {
	var packed []reg.VecVirtual
	for i := 0; i < len(totals); i += 2 {
		low, high := totals[i], totals[i+1]
		avo.VPSRAD(operand.U8(shift), low, low)
		avo.VPSRAD(operand.U8(shift), high, high)
		avo.VPACKUSDW(high, low, low)
		avo.VPERMQ(operand.U8(0b11_01_10_00), low, low) // packing interleaves the two halves
		avo.VPMINUW(most, low, low)
		packed = append(packed, low)
	}
	return packed
}
