package engine

// Exposed lists, highest first, the mover's blots that some legal turn of the
// opponent would hit if the board and the mover's number were left as they are.
func (p Position) Exposed() []Point {
	exposed, _ := p.Exposure()
	return exposed
}

// Exposure is Exposed, and those of them that can be hit only with the help of the mover's number.
func (p Position) Exposure() (exposed, byOwn []Point) {
	if p.Over() {
		return nil, nil
	}
	g, hit := p.Flipped().generator(), pointSet(0)
	for n := Number(1); n <= MaxNumber; n++ {
		high, low := max(n, p.own), min(n, p.own)
		if inReach := g.occupied>>high | g.occupied>>low | g.occupied>>(high+low); n != p.own && inReach&g.targets&^hit != 0 {
			hit |= g.landings(high, low) & g.targets
		}
	}
	if hit == 0 {
		return nil, nil
	}
	unaided := pointSet(0)
	for n := Number(1); n <= MaxNumber; n++ {
		if n != p.own {
			unaided |= sources(g.occupied, g.open, n) >> n
		}
	}
	return hit.mirrored().descending(), (hit &^ unaided).mirrored().descending()
}

func (s pointSet) descending() (points []Point) {
	for ; s != 0; s &^= only(s.highest()) {
		points = append(points, s.highest())
	}
	return points
}

// landings is where any step of a legal turn with a pair ends.
func (g generator) landings(high, low Number) (ends pointSet) {
	both := false
	for _, order := range [2][2]Number{{high, low}, {low, high}} {
		for firsts := sources(g.occupied, g.open, order[0]); firsts != 0; firsts &^= only(firsts.highest()) {
			if seconds := g.seconds(firsts.highest(), order[0], order[1]); seconds != 0 {
				both, ends = true, ends|only(firsts.highest())>>order[0]|seconds>>order[1]
			}
		}
	}
	switch byHigh := sources(g.occupied, g.open, high); {
	case both:
		return ends
	case byHigh != 0:
		return byHigh >> high
	default:
		return sources(g.occupied, g.open, low) >> low
	}
}
