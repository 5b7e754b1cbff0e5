#include "textflag.h"

// Go's assembler has no names for these. Each works on lanes of 16 bits, and takes register numbers.
#define SMAX(m, n, d)     WORD $(0x4E606400 | (m)<<16 | (n)<<5 | (d))
#define SMIN(m, n, d)     WORD $(0x4E606C00 | (m)<<16 | (n)<<5 | (d))
#define SQRDMULH(m, n, d) WORD $(0x6E60B400 | (m)<<16 | (n)<<5 | (d))
#define SMLAL(m, n, d)    WORD $(0x0E608000 | (m)<<16 | (n)<<5 | (d))
#define SMLAL2(m, n, d)   WORD $(0x4E608000 | (m)<<16 | (n)<<5 | (d))

// The sizes and scales of kernel.go. A test fails if they differ.
#define ROW_BYTES 1024
#define ROW_SHIFT 10
#define SUM_ONE   512
#define GATE_LIFT 5 // SQRDMULH rounds off 15 bits, and a gate wants 10

// func advance(dst, sum, rows *int16, added, removed uint64)
TEXT ·advance(SB), NOSPLIT, $0-40
	MOVD dst+0(FP), R0
	MOVD sum+8(FP), R1
	MOVD rows+16(FP), R2
	MOVD $(ROW_BYTES/64), R3

block:
	VLD1.P 64(R1), [V0.H8, V1.H8, V2.H8, V3.H8]
	MOVD   added+24(FP), R4
	MOVD   removed+32(FP), R5
	CBZ    R4, store

swap:
	AND  $0xffff, R4, R6
	AND  $0xffff, R5, R7
	ADD  R6<<ROW_SHIFT, R2, R6
	ADD  R7<<ROW_SHIFT, R2, R7
	VLD1 (R6), [V4.H8, V5.H8, V6.H8, V7.H8]
	VLD1 (R7), [V8.H8, V9.H8, V10.H8, V11.H8]
	VADD V4.H8, V0.H8, V0.H8
	VADD V5.H8, V1.H8, V1.H8
	VADD V6.H8, V2.H8, V2.H8
	VADD V7.H8, V3.H8, V3.H8
	VSUB V8.H8, V0.H8, V0.H8
	VSUB V9.H8, V1.H8, V1.H8
	VSUB V10.H8, V2.H8, V2.H8
	VSUB V11.H8, V3.H8, V3.H8
	LSR  $16, R4
	LSR  $16, R5
	CBNZ R4, swap

store:
	VST1.P [V0.H8, V1.H8, V2.H8, V3.H8], 64(R0)
	ADD    $64, R2
	SUB    $1, R3
	CBNZ   R3, block
	RET

#define CLIP(v) SMAX(30, v, v); SMIN(31, v, v)

// func gate(gates, sum, extra *int16)
TEXT ·gate(SB), NOSPLIT, $0-24
	MOVD gates+0(FP), R0
	MOVD sum+8(FP), R1
	MOVD extra+16(FP), R2
	ADD  $(ROW_BYTES/2), R1, R3
	ADD  $(ROW_BYTES/2), R2, R4
	MOVD $SUM_ONE, R5
	VDUP R5, V31.H8
	VEOR V30.B16, V30.B16, V30.B16
	MOVD $(ROW_BYTES/2/32), R5

next:
	VLD1.P 32(R1), [V0.H8, V1.H8]
	VLD1.P 32(R3), [V2.H8, V3.H8]
	VLD1.P 32(R2), [V4.H8, V5.H8]
	VLD1.P 32(R4), [V6.H8, V7.H8]
	VADD   V4.H8, V0.H8, V0.H8
	VADD   V5.H8, V1.H8, V1.H8
	VADD   V6.H8, V2.H8, V2.H8
	VADD   V7.H8, V3.H8, V3.H8
	CLIP(0)
	CLIP(1)
	CLIP(2)
	CLIP(3)
	VSHL   $GATE_LIFT, V0.H8, V0.H8
	VSHL   $GATE_LIFT, V1.H8, V1.H8
	SQRDMULH(2, 0, 0)
	SQRDMULH(3, 1, 1)
	VST1.P [V0.H8, V1.H8], 32(R0)
	SUB    $1, R5
	CBNZ   R5, next
	RET

// PRODUCTS adds the pair in V8, times a vector of weights, to two of the sums in V16 to V31.
#define PRODUCTS(v) SMLAL(8, v, 16+2*v); SMLAL2(8, v, 17+2*v)
#define ZERO(a, b, c, d) VEOR a, a, a; VEOR b, b, b; VEOR c, c, c; VEOR d, d, d

// TOTAL adds each unit's two sums to its total.
#define TOTAL(low, high, total) VADDP high, low, low; VADD low, total, total

// func addPairs(totals *int32, inputs, weights *int16, pairs int)
TEXT ·addPairs(SB), NOSPLIT, $0-32
	MOVD totals+0(FP), R0
	MOVD inputs+8(FP), R1
	MOVD weights+16(FP), R2
	MOVD pairs+24(FP), R3
	ZERO(V16.B16, V17.B16, V18.B16, V19.B16)
	ZERO(V20.B16, V21.B16, V22.B16, V23.B16)
	ZERO(V24.B16, V25.B16, V26.B16, V27.B16)
	ZERO(V28.B16, V29.B16, V30.B16, V31.B16)

pair:
	MOVWU.P 4(R1), R4
	CBZ     R4, skip
	VDUP    R4, V8.S4
	ADD     $64, R2, R5
	VLD1    (R2), [V0.H8, V1.H8, V2.H8, V3.H8]
	VLD1    (R5), [V4.H8, V5.H8, V6.H8, V7.H8]
	PRODUCTS(0)
	PRODUCTS(1)
	PRODUCTS(2)
	PRODUCTS(3)
	PRODUCTS(4)
	PRODUCTS(5)
	PRODUCTS(6)
	PRODUCTS(7)

skip:
	ADD  $128, R2
	SUB  $1, R3
	CBNZ R3, pair

	ADD  $64, R0, R5
	VLD1 (R0), [V0.S4, V1.S4, V2.S4, V3.S4]
	VLD1 (R5), [V4.S4, V5.S4, V6.S4, V7.S4]
	TOTAL(V16.S4, V17.S4, V0.S4)
	TOTAL(V18.S4, V19.S4, V1.S4)
	TOTAL(V20.S4, V21.S4, V2.S4)
	TOTAL(V22.S4, V23.S4, V3.S4)
	TOTAL(V24.S4, V25.S4, V4.S4)
	TOTAL(V26.S4, V27.S4, V5.S4)
	TOTAL(V28.S4, V29.S4, V6.S4)
	TOTAL(V30.S4, V31.S4, V7.S4)
	VST1 [V0.S4, V1.S4, V2.S4, V3.S4], (R0)
	VST1 [V4.S4, V5.S4, V6.S4, V7.S4], (R5)
	RET
