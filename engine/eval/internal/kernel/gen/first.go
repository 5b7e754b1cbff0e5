package main

import (
	"fmt"

	avo "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// These are the shape and scales of package kernel, whose tests fail if these differ.
const (
	width       = 512
	hidden      = 32
	sumOne      = 512
	hiddenTop   = 8 * sumOne
	gateShift   = 10
	secondShift = 9
	thirdShift  = 10
)

// The first layer is summed a block at a time: some vectors from the first half
// of a row, and those of the second half that they are multiplied by.
const (
	rowBytes     = 2 * width
	blockVectors = 4
	blockBytes   = blockVectors * vectorBytes
	blocks       = rowBytes / 2 / blockBytes
)

// place is where in a row the block's vector i lies.
func place(block, i int) int {
	return i/blockVectors*rowBytes/2 + block*blockBytes + i%blockVectors*vectorBytes
}

// changedBlock loads one block of the sum, and applies the change to it.
func changedBlock(block int, sum, rows operand.Mem) []reg.VecVirtual {
	vectors := load(sum.Offset(place(block, 0)), blockVectors)
	vectors = append(vectors, load(sum.Offset(place(block, blockVectors)), blockVectors)...)
	next, done := fmt.Sprint("swap", block), fmt.Sprint("swapped", block)
	added, removed := word("added"), word("removed")
	avo.TESTQ(added, added)
	avo.JZ(operand.LabelRef(done))
	avo.Label(next)
	plus, minus := lowestRow(added, rows), lowestRow(removed, rows)
	for i, v := range vectors {
		avo.VPADDW(plus.Offset(place(block, i)), v, v)
		avo.VPSUBW(minus.Offset(place(block, i)), v, v)
	}
	avo.SHRQ(operand.U8(16), removed)
	avo.SHRQ(operand.U8(16), added)
	avo.JNZ(operand.LabelRef(next))
	avo.Label(done)
	return vectors
}

// lowestRow is the row named by the lowest 16 bits of list.
func lowestRow(list reg.Register, rows operand.Mem) operand.Mem {
	address := avo.GP64()
	avo.MOVWQZX(list.(reg.GP).As16(), address)
	avo.IMUL3Q(operand.U32(rowBytes), address, address)
	avo.ADDQ(rows.Base, address)
	return operand.Mem{Base: address}
}

func advance() {
	function("advance", "func(dst, sum, rows *int16, added, removed uint64)")
	dst, sum, rows := pointer("dst"), pointer("sum"), pointer("rows")
	for block := range blocks {
		for i, v := range changedBlock(block, sum, rows) {
			avo.VMOVDQU(v, dst.Offset(place(block, i)))
		}
	}
	avo.VZEROUPPER()
	avo.RET()
}

// gate writes the gates to out. It returns masks with a bit for each pair of
// gates, set unless both are zero.
func gate(out operand.Mem, zero reg.VecVirtual) []reg.GPVirtual {
	sum, extra, rows, one := pointer("sum"), pointer("extra"), pointer("rows"), words(sumOne)
	var masks []reg.GPVirtual
	for block := range blocks {
		vectors := changedBlock(block, sum, rows)
		for i, v := range vectors {
			avo.VPADDW(extra.Offset(place(block, i)), v, v)
			avo.VPMAXSW(zero, v, v)
			avo.VPMINSW(one, v, v)
		}
		for i, v := range vectors[:blockVectors] {
			avo.VPSLLW(operand.U8(15-gateShift), v, v) // VPMULHRSW rounds off 15 bits
			avo.VPMULHRSW(vectors[blockVectors+i], v, v)
			avo.VMOVDQU(v, out.Offset(place(block, i)))
			bits := avo.GP64()
			avo.VPCMPGTD(zero, v, v)
			avo.VMOVMSKPS(v, bits.As32())
			if shift := (block*blockVectors + i) * 8 % 64; shift == 0 {
				masks = append(masks, bits)
			} else {
				avo.SHLQ(operand.U8(shift), bits)
				avo.ORQ(bits, masks[len(masks)-1])
			}
		}
	}
	return masks
}

// words is a vector with the value in each of its 16-bit lanes.
func words(value uint32) reg.VecVirtual {
	scalar, vector := avo.GP32(), avo.YMM()
	avo.MOVL(operand.U32(value), scalar)
	avo.VMOVD(scalar, vector.AsX())
	avo.VPBROADCASTW(vector.AsX(), vector)
	return vector
}
