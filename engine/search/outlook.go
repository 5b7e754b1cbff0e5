package search

import "zarsiztavla/engine"

// span is how many turns one side needs to bear off. fewest assumes that the opponent leaves the
// best numbers, and most assumes the worst. mean is the average, times meanUnit.
type span struct {
	fewest, most uint8
	mean         uint16
}

const meanUnit = 1024

// outlook has a home's spans, by number. They do not depend on the other side.
type outlook struct {
	// facing[n] is the span when this side is to move and the opponent holds n. holding[n] is the span
	// when this side holds n and the opponent is to move.
	facing, holding [engine.MaxNumber + 1]span
	known           bool
}

// outlooks has the outlook of every home, for a side that gives some odds. Each supposes that the other side may hold
// any number. If it may not, the spans are only wider than they need be.
type outlooks struct {
	odds  engine.Odds
	homes [homeCount]outlook
}

// useFor empties the outlooks if they are for other odds.
func (o *outlooks) useFor(odds engine.Odds) {
	if o.odds != odds {
		*o = outlooks{odds: odds}
	}
}

// racer is one side of a race.
type racer struct {
	home     home
	outlooks *outlooks
}

const racerBits = homeBits + 3

func (r racer) key() uint64 { return uint64(r.outlooks.odds)<<homeBits | uint64(r.home) }

func (r racer) with(h home) racer { return racer{h, r.outlooks} }

// homeCount is the ways to place up to 15 checkers on six points.
const homeCount = 54264

// ranks[point][n] is the binomial coefficient (n+point choose point+1).
var ranks = func() (table [engine.MaxNumber][16]int) {
	for n := range 16 {
		ways := 1
		for point := range table {
			ways = ways * (n + point) / (point + 1)
			table[point][n] = ways
		}
	}
	return table
}()

// rank numbers the homes from 0 to homeCount-1.
func (h home) rank() int {
	sums := h * 0x111111
	return ranks[0][sums&15] + ranks[1][sums>>4&15] + ranks[2][sums>>8&15] +
		ranks[3][sums>>12&15] + ranks[4][sums>>16&15] + ranks[5][sums>>20&15]
}

// outlook returns a side's outlook, and computes it on first use. The result means nothing once the budget is spent.
func (s *solver) outlook(r racer) *outlook {
	odds, o := r.outlooks.odds, &r.outlooks.homes[r.home.rank()]
	if o.known || r.home == 0 || s.budget.exhausted(s.nodes) {
		return o
	}
	for n := range o.facing {
		o.facing[n] = span{^uint8(0), ^uint8(0), ^uint16(0)}
	}
	var room [maxPlays]home
	for a := odds.Lowest(); a <= engine.MaxNumber; a++ {
		for b := range a - 1 {
			for _, next := range r.home.appendPlays(room[:0], a, b+1) {
				s.nodes++
				after := &s.outlook(r.with(next)).holding
				o.facing[b+1].improve(after[a])
				if odds.Allows(b + 1) {
					o.facing[a].improve(after[b+1])
				}
			}
		}
	}
	for own := engine.Number(1); own <= engine.MaxNumber; own++ {
		all := span{fewest: ^uint8(0)}
		for n := engine.Number(1); n <= engine.MaxNumber; n++ {
			if f := o.facing[n]; n != own {
				all = span{min(all.fewest, f.fewest), max(all.most, f.most), all.mean + f.mean/uint16(engine.MaxNumber-1)}
			}
		}
		o.holding[own] = all
	}
	o.known = !s.budget.spent
	return o
}

// improve lowers the span if playing one turn, which leaves the span after, does better.
func (s *span) improve(after span) {
	*s = span{min(s.fewest, after.fewest+1), min(s.most, after.most+1), min(s.mean, after.mean+meanUnit)}
}
