package engine

import "math/bits"

// pointSet has bit p set for each point p it holds.
type pointSet uint32

const (
	allPoints  pointSet = 1<<Bar - 2
	homePoints pointSet = 1<<7 - 2
)

func only(p Point) pointSet { return 1 << (p & 31) }

func below(p Point) pointSet { return only(p) - 1 }

func (s pointSet) has(p Point) bool { return s&only(p) != 0 }

// highest returns the highest point in the set, which must not be empty.
func (s pointSet) highest() Point { return Point(bits.Len32(uint32(s)) - 1) }

// mirrored renumbers the set for the other player, and drops the bar.
func (s pointSet) mirrored() pointSet {
	return pointSet(bits.Reverse32(uint32(s))>>6) & allPoints
}

// side is one player's checkers, in that player's numbering. The count on a point is a four-bit number, with one bit
// in each of the four sets. A few bit operations then tell, for the whole board, which points are occupied or closed.
type side struct{ ones, twos, fours, eights pointSet }

func (s side) stacked() pointSet { return s.twos | s.fours | s.eights }

func (s side) occupied() pointSet { return s.ones | s.stacked() }

func (s side) blots() pointSet { return s.ones &^ s.stacked() }

func (s side) count(p Point) int {
	if p == Off {
		return checkers - s.total()
	}
	return int(s.ones>>p&1 | s.twos>>p&1<<1 | s.fours>>p&1<<2 | s.eights>>p&1<<3)
}

// total counts the checkers still in play.
func (s side) total() int {
	size := func(set pointSet) int { return bits.OnesCount32(uint32(set)) }
	return size(s.ones) + 2*size(s.twos) + 4*size(s.fours) + 8*size(s.eights)
}

func (s side) pips() int {
	sum := 0
	for p := Point(1); p <= Bar; p++ {
		sum += int(p) * s.count(p)
	}
	return sum
}

// with adds a checker; one added to Off is simply gone.
func (s side) with(p Point) side {
	a := only(p) &^ only(Off)
	b := a & s.ones
	c := b & s.twos
	return side{s.ones ^ a, s.twos ^ b, s.fours ^ c, s.eights ^ c&s.fours}
}

func (s side) without(p Point) side {
	a := only(p)
	b := a &^ s.ones
	c := b &^ s.twos
	return side{s.ones ^ a, s.twos ^ b, s.fours ^ c, s.eights ^ c&^s.fours}
}
