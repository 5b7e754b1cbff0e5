package engine

import "slices"

// MaxTurns bounds the turns of any position. For each of five pairs, 15
// starting points give at most 15×15 turns with two checkers and 2×15 with one.
const MaxTurns = 5 * (checkers*checkers + 2*checkers)

// AppendTurns appends every legal turn to dst, each in its written spelling
// and no two with the same number and resulting board. A finished game has
// none. It allocates nothing while dst has room.
func (p Position) AppendTurns(dst []Turn) []Turn {
	if p.Over() {
		return dst
	}
	g := p.generator()
	for own := p.gives.Lowest(); own <= MaxNumber; own++ {
		if own != p.other {
			dst = g.appendPair(dst, own, p.other)
		}
	}
	return dst
}

// generator is what decides the mover's steps, in the mover's points.
type generator struct {
	occupied, singles pointSet // the mover's
	open, targets     pointSet // where a checker may land, and where it would hit
}

func (p Position) generator() generator {
	return generator{
		occupied: p.mover.occupied(),
		singles:  p.mover.blots(),
		open:     allPoints &^ p.opponent.stacked().mirrored(),
		targets:  p.opponent.blots().mirrored(),
	}
}

// appendPair appends the legal turns of one pair.
//
// If two steps are legal in some order, they are legal with the higher starting point first, so only that order is
// tried. If both start from one point, the larger number goes first. Two such turns can still reach the same board in
// two cases: one checker plays both numbers and hits on neither route, or either number bears off either of two
// checkers. In both cases the turn that begins with the larger number is kept.
func (g generator) appendPair(dst []Turn, own, other Number) []Turn {
	empty, listed := pass(own, other), len(dst)
	high, low := max(own, other), min(own, other)
	byHigh, byLow := sources(g.occupied, g.open, high), sources(g.occupied, g.open, low)

	for rest := byHigh | byLow; rest != 0; {
		from := rest.highest()
		rest &^= only(from)

		var afterHigh pointSet
		if byHigh.has(from) {
			afterHigh = g.seconds(from, high, low) & (below(from) | only(from))
			dst = g.appendSeconds(dst, empty, g.step(from, high), afterHigh, low)
		}
		if byLow.has(from) && from > Point(low) {
			afterLow := g.seconds(from, low, high) & below(from)
			viaHigh, viaLow := from.minus(high), from.minus(low)
			if afterHigh.has(viaHigh) && g.targets&(only(viaHigh)|only(viaLow)) == 0 {
				afterLow &^= only(viaLow)
			}
			dst = g.appendSeconds(dst, empty, g.step(from, low), afterLow, high)
		}
	}

	switch {
	case len(dst) > listed:
		return dst
	case byHigh != 0:
		return g.appendSingles(dst, empty, byHigh, high)
	case byLow != 0:
		return g.appendSingles(dst, empty, byLow, low)
	default:
		return append(dst, empty)
	}
}

// sources is where n can be played from.
func sources(occupied, open pointSet, n Number) pointSet {
	movable := occupied & (open << (n & 7))
	switch {
	case occupied.has(Bar):
		return movable & only(Bar)
	case occupied&^homePoints != 0 || occupied == 0:
		return movable
	default:
		return movable | occupied&only(min(Point(n), occupied.highest()))
	}
}

// seconds returns the points from which second can be played, after a checker on from has played first.
func (g generator) seconds(from Point, first, second Number) pointSet {
	occupied := g.occupied&^(g.singles&only(from)) | only(from.minus(first))&allPoints
	return sources(occupied, g.open, second)
}

func (g generator) step(from Point, n Number) Step {
	to := from.minus(n)
	return Step{from, to, g.targets.has(to)}
}

func (g generator) appendSeconds(dst []Turn, empty Turn, first Step, froms pointSet, n Number) []Turn {
	begun := empty.withStep(0, first)
	g.targets &^= only(first.To)
	for froms != 0 {
		from := froms.highest()
		froms &^= only(from)
		dst = append(dst, begun.withStep(1, g.step(from, n)))
	}
	return dst
}

func (g generator) appendSingles(dst []Turn, empty Turn, froms pointSet, n Number) []Turn {
	for froms != 0 {
		from := froms.highest()
		froms &^= only(from)
		dst = append(dst, empty.withStep(0, g.step(from, n)))
	}
	return dst
}

// ShutOut reports whether the mover can move nothing, whatever number they choose.
func (p Position) ShutOut() bool {
	return !slices.ContainsFunc(p.AppendTurns(nil), func(t Turn) bool { return t.Step(0).From != Off })
}
