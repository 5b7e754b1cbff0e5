package search

import (
	"math/bits"

	"zarsiztavla/engine"
)

// home is one side's checkers once all are home: four bits for the count on
// each point, from point 1 up. With no contact the rules are simple, and the
// solver is several times faster on these than on whole positions.
type home uint32

const homeBits = 4 * uint(engine.MaxNumber)

func homeOf(p engine.Position) (h home) {
	for point := range uint(engine.MaxNumber) {
		h |= home(p.Checkers(engine.Point(point+1))) << (4 * point)
	}
	return h
}

// sources has the lowest bit of each field from which n can be played.
func (h home) sources(n engine.Number) home {
	occupied, shift := (h|h>>1|h>>2|h>>3)&0x111111, 4*uint(n-1)&31
	if high := occupied >> shift << shift; high != 0 || h == 0 {
		return high
	}
	return 1 << (bits.Len32(uint32(occupied)) - 1)
}

// step plays n from the lowest of the sources.
func (h home) step(sources home, n engine.Number) home {
	from := sources & -sources
	return h - from + from>>(4*uint(n)&31)
}

// maxPlays is the most that appendPlays lists.
const maxPlays = 42

// appendPlays appends each home that playing both numbers can leave. Some appear more than once.
func (h home) appendPlays(dst []home, a, b engine.Number) []home {
	for _, order := range [2][2]engine.Number{{a, b}, {b, a}} {
		for firsts := h.sources(order[0]); firsts != 0; firsts &= firsts - 1 {
			half, from := h.step(firsts, order[0]), firsts&-firsts
			if half == 0 {
				dst = append(dst, half)
			}
			// Two steps that are legal at all are legal with the higher start first.
			for seconds := half.sources(order[1]) & (from<<1 - 1); seconds != 0; seconds &= seconds - 1 {
				dst = append(dst, half.step(seconds, order[1]))
			}
		}
	}
	return dst
}
