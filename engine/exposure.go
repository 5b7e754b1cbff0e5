package engine

// Exposure lists the mover's blots that some legal turn of the opponent would hit, if the board and the mover's
// number stayed as they are. byOwn lists those among them that the opponent can hit only with the help of the mover's
// number, and that some other number would save. Both lists begin with the highest point.
func (p Position) Exposure() (exposed, byOwn []Point) {
	// This is short enough to be inlined, so the lists can lie on the caller's stack.
	return p.appendExposure(make([]Point, 0, checkers), make([]Point, 0, checkers))
}

func (p Position) appendExposure(exposed, byOwn []Point) (_, _ []Point) {
	if p.Over() {
		return exposed, byOwn
	}
	g := p.Flipped().generator()
	hit := g.hits(p.own, p.takes)
	if hit == 0 {
		return exposed, byOwn
	}
	aided := hit
	for n := p.takes.Lowest(); n <= MaxNumber; n++ {
		if n != p.own {
			aided &^= sources(g.occupied, g.open, n) >> n
		}
	}
	unavoidable := aided
	for n := Number(1); n <= MaxNumber && unavoidable != 0; n++ {
		if n != p.own && p.MayChoose(n) {
			unavoidable &= g.hits(n, p.takes)
		}
	}
	return hit.mirrored().appendDescending(exposed), (aided &^ unavoidable).mirrored().appendDescending(byOwn)
}

// hits is the blots that some legal turn hits, when the waiting player holds a number and the mover gives odds.
func (g generator) hits(held Number, gives Odds) (hit pointSet) {
	for n := gives.Lowest(); n <= MaxNumber; n++ {
		high, low := max(n, held), min(n, held)
		inReach := g.occupied>>high | g.occupied>>low | g.occupied>>(high+low)
		if n != held && inReach&g.targets&^hit != 0 {
			hit |= g.landings(high, low) & g.targets
		}
	}
	return hit
}

func (s pointSet) appendDescending(points []Point) []Point {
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
