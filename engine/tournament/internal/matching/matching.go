// Package matching pairs off the vertices of a graph at the least cost, by the primal-dual blossom
// method of Jack Edmonds, as Zvi Galil describes it in "Efficient algorithms for finding maximum
// matching in graphs".
package matching

import (
	"math"
	"slices"
)

// Barred is the cost of two vertices that may not be matched.
const Barred = -1

const none = -1

// Cheapest gives each vertex its mate in a perfect matching of least cost, which is one of greatest
// weight once the costs are negated. It is nil if there is no perfect matching. cost is symmetric,
// and has nothing negative but Barred.
func Cheapest(cost [][]int64) []int {
	n := len(cost)
	s := search{cost: cost, mate: slices.Repeat([]int{none}, n), dual: make([]int64, n), nearest: make([]int, n)}
	for v := range n {
		s.leaf = append(s.leaf, &blossom{base: v})
	}
	s.top = slices.Clone(s.leaf)
	for root := range n {
		if s.mate[root] == none && !s.match(root) {
			return nil
		}
	}
	return s.mate
}

// search grows one alternating tree at a time, along edges that have no slack.
type search struct {
	cost [][]int64
	mate []int
	// dual holds each vertex's dual variable, doubled so that it is always a whole number.
	dual []int64
	// leaf is each vertex as a blossom, and top the largest that it is in.
	leaf, top []*blossom
	// nearest is the outer vertex to which each has the least slack.
	nearest []int
}

func (s *search) slack(u, v int) int64 { return 2*s.cost[u][v] - s.dual[u] - s.dual[v] }

// match finds a mate for root, and reports whether there is one.
func (s *search) match(root int) bool {
	for v, b := range s.top {
		b.label, s.nearest[v] = unreached, none
	}
	s.reach(s.top[root], outer, edge{none, root})
	for {
		v, step := s.nextStep()
		if v == none {
			return false
		}
		s.shiftDuals(step)
		switch b, e := s.top[v], (edge{s.nearest[v], v}); {
		case b.label == inner:
			s.expand(b)
		case b.label == outer:
			s.shrink(e)
		case s.mate[b.base] == none:
			s.augment(e)
			return true
		default:
			s.reach(b, inner, e)
			s.reach(s.top[s.mate[b.base]], outer, edge{b.base, s.mate[b.base]})
		}
	}
}

// reach adds a blossom to the tree.
func (s *search) reach(b *blossom, as label, via edge) {
	b.label, b.via = as, via
	if as == outer {
		b.each(s.offer)
	}
}

// offer takes a vertex that has just become outer, and makes it the nearest of each vertex to which
// it has the least slack.
func (s *search) offer(u int) {
	for v := range s.top {
		s.consider(u, v)
	}
}

func (s *search) consider(u, v int) {
	if s.top[u] == s.top[v] || s.cost[u][v] == Barred {
		return
	}
	if s.nearest[v] == none || s.slack(u, v) < s.slack(s.nearest[v], v) {
		s.nearest[v] = u
	}
}

// nextStep is how far the duals can shift, and the vertex at which something must then be done.
func (s *search) nextStep() (at int, step int64) {
	at, step = none, math.MaxInt64
	for v := range s.top {
		if room := s.room(v); room < step {
			at, step = v, room
		}
	}
	return at, step
}

func (s *search) room(v int) int64 {
	b := s.top[v]
	if b.label == outer && s.nearest[v] != none && s.top[s.nearest[v]] == b { // the two have been shrunk together
		s.nearest[v] = none
		for u, other := range s.top {
			if other.label == outer {
				s.consider(u, v)
			}
		}
	}
	switch {
	case b.label == inner && b.ring != nil:
		return b.dual
	case b.label == inner || s.nearest[v] == none:
		return math.MaxInt64
	case b.label == outer:
		return s.slack(s.nearest[v], v) / 2
	default:
		return s.slack(s.nearest[v], v)
	}
}

func (s *search) shiftDuals(step int64) {
	for v, b := range s.top {
		s.dual[v] += step * int64(b.label)
		if b.base == v {
			b.dual += step * int64(b.label)
		}
	}
}

// augment flips the path that runs from an unmatched vertex, e.to, up to the root.
func (s *search) augment(e edge) {
	for {
		up := s.top[e.from].via
		s.pair(s.top[e.from], s.top[e.to], e)
		if up.from == none {
			return
		}
		e = s.top[up.from].via
	}
}
