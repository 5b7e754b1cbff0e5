package matching

import "slices"

type edge struct{ from, to int }

func (e edge) reversed() edge { return edge{e.to, e.from} }

// label is a blossom's place in the alternating tree. Its value is also the sign with which the
// blossom's duals shift.
type label int8

const (
	inner label = iota - 1
	unreached
	outer
)

// blossom is a vertex, or an odd ring of blossoms that is matched within itself but for its base.
type blossom struct {
	parent *blossom
	// ring begins with the part that has the base. links[i] leads from ring[i] to the next part, and
	// is matched if i is odd.
	ring  []*blossom
	links []edge
	base  int
	dual  int64
	label label
	// via is the edge by which the tree reached it.
	via edge
}

func (b *blossom) each(visit func(vertex int)) {
	if b.ring == nil {
		visit(b.base)
	}
	for _, part := range b.ring {
		part.each(visit)
	}
}

// evenPlace returns the index in the ring of the part that contains leaf. If that index would be
// odd, it first reverses the ring's direction, which makes it even.
func (b *blossom) evenPlace(leaf *blossom) int {
	for leaf.parent != b {
		leaf = leaf.parent
	}
	if slices.Index(b.ring, leaf)%2 == 1 {
		slices.Reverse(b.ring[1:])
		slices.Reverse(b.links)
		for i, link := range b.links {
			b.links[i] = link.reversed()
		}
	}
	return slices.Index(b.ring, leaf)
}

// pair matches an edge between two blossoms.
func (s *search) pair(from, to *blossom, e edge) {
	s.rebase(from, e.from)
	s.rebase(to, e.to)
	s.mate[e.from], s.mate[e.to] = e.to, e.from
}

// rebase matches a blossom within itself so that v is its base.
func (s *search) rebase(b *blossom, v int) {
	if b.ring == nil {
		return
	}
	place := b.evenPlace(s.leaf[v])
	s.rebase(b.ring[place], v)
	for i := 0; i < place; i += 2 {
		s.pair(b.ring[i], b.ring[i+1], b.links[i])
	}
	b.ring = slices.Concat(b.ring[place:], b.ring[:place])
	b.links = slices.Concat(b.links[place:], b.links[:place])
	b.base = v
}

// descent lists the blossoms from the root down to that of v.
func (s *search) descent(v int) (path []*blossom) {
	for ; v != none; v = s.top[v].via.from {
		path = append(path, s.top[v])
	}
	slices.Reverse(path)
	return path
}

// shrink makes one blossom of the ring that an edge between two outer ones closes.
func (s *search) shrink(e edge) {
	down, up := s.descent(e.from), s.descent(e.to)
	for len(down) > 1 && len(up) > 1 && down[1] == up[1] {
		down, up = down[1:], up[1:]
	}
	b := &blossom{ring: down, base: down[0].base, label: outer, via: down[0].via}
	for _, part := range down[1:] {
		b.links = append(b.links, part.via)
	}
	b.links = append(b.links, e)
	for _, part := range slices.Backward(up[1:]) {
		b.ring, b.links = append(b.ring, part), append(b.links, part.via.reversed())
	}
	b.each(func(v int) { s.top[v] = b })
	for _, part := range b.ring {
		part.parent = b
		if part.label == inner {
			part.each(s.offer)
		}
	}
}

// expand breaks up an inner blossom. The tree goes on through the parts between its entry and its base.
func (s *search) expand(b *blossom) {
	entry := b.evenPlace(s.leaf[b.via.to])
	for _, part := range b.ring {
		part.parent, part.label = nil, unreached
		part.each(func(v int) { s.top[v] = part })
	}
	s.reach(b.ring[entry], inner, b.via)
	for i := entry; i > 0; i -= 2 {
		s.reach(b.ring[i-1], outer, b.links[i-1].reversed())
		s.reach(b.ring[i-2], inner, b.links[i-2].reversed())
	}
}
