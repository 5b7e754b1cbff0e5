package search

import (
	"math/bits"
	"sync/atomic"

	"zarsiztavla/engine/eval"
)

// table is the transposition table. Each entry is one word, so threads share
// it without locks.
type table struct {
	buckets [][4]atomic.Uint64
	age     uint8
}

// bound says which way a score holds: at least, at most, or both.
type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
)

// entry is what a search found at one position.
type entry struct {
	turn  int // its place among the legal turns, or noTurn
	score eval.Score
	depth int
	bound bound
}

// From the lowest bit, a word holds the hash's low 25 bits, the turn (11), the
// depth (6), the bound (2), the age (4) and the score (16).
const (
	checkMask = 1<<25 - 1
	noTurn    = 1<<11 - 1
)

func (e entry) pack(hash uint64, age uint8) uint64 {
	return hash&checkMask | uint64(e.turn)<<25 | uint64(e.depth)<<36 | uint64(e.bound)<<42 |
		uint64(age&15)<<44 | uint64(e.score)<<48
}

func unpack(word uint64) (e entry, age uint8) {
	e = entry{
		turn:  int(word >> 25 & noTurn),
		score: eval.Score(int64(word) >> 48),
		depth: int(word >> 36 & 63),
		bound: bound(word >> 42 & 3),
	}
	return e, uint8(word >> 44 & 15)
}

func newTable(bytes int) table { return table{buckets: make([][4]atomic.Uint64, max(bytes/32, 1))} }

// slot is where a hash belongs among count places. It goes by the high bits.
func slot(hash uint64, count int) uint64 {
	i, _ := bits.Mul64(hash, uint64(count))
	return i
}

// get returns a position's entry. For an unknown position, the entry has no bound and its turn is noTurn.
func (t *table) get(hash uint64) entry {
	bucket := &t.buckets[slot(hash, len(t.buckets))]
	for i := range bucket {
		if word := bucket[i].Load(); word != 0 && (word^hash)&checkMask == 0 {
			e, _ := unpack(word)
			return e
		}
	}
	return entry{turn: noTurn}
}

// put replaces the position's own entry, or else the oldest and shallowest.
func (t *table) put(hash uint64, e entry) {
	bucket := &t.buckets[slot(hash, len(t.buckets))]
	victim, least := 0, maxPly
	for i := range bucket {
		word := bucket[i].Load()
		old, age := unpack(word)
		if (word^hash)&checkMask == 0 {
			if age == t.age&15 && old.depth > e.depth+2 {
				return
			}
			victim = i
			break
		}
		if worth := old.depth - 4*int((t.age-age)&15); worth < least {
			victim, least = i, worth
		}
	}
	bucket[victim].Store(e.pack(hash, t.age))
}
