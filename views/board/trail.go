package board

import (
	"math"

	"zarsiztavla/engine"
)

// hop is one step of the trail, as it lies on the board.
type hop struct {
	from, to spot
	hit      bool
}

// hops returns where each step of the Trail starts and ends. It undoes the steps first, to learn how tall each stack
// was.
func (b Board) hops() []hop {
	var counts [engine.Bar + 1]int
	for p := range engine.Bar + 1 {
		counts[p] = b.SeenBy(b.Trailer).Checkers(p)
	}
	for _, s := range b.Trail {
		counts[s.From]++
		counts[s.To]--
	}
	hops := make([]hop, len(b.Trail))
	for i, s := range b.Trail {
		counts[s.To]++
		hops[i] = hop{b.slot(b.Trailer, s.From, counts[s.From]), b.slot(b.Trailer, s.To, counts[s.To]), s.Hit}
		counts[s.From]--
	}
	return hops
}

// advised returns the hops of the suggested turn, if there is one.
func (b Board) advised() []hop {
	if b.Advice == nil {
		return nil
	}
	advice := *b.Advice
	advice.HomeLeft = b.HomeLeft
	return advice.hops()
}

// arrow returns the SVG path of a hop. It curves towards the middle of the board, to avoid the stacks on its way, and
// stops at the edge of the checker that it points to.
func (h hop) arrow() string {
	bend := spot{(h.from.x + h.to.x) / 2, (h.from.y + h.to.y) / 2}
	if (h.from.y < middle) == (h.to.y < middle) {
		bow := 40 + max(h.from.x-h.to.x, h.to.x-h.from.x)/4
		if bend.y > middle {
			bow = -bow
		}
		bend.y += bow
	}
	from, to := h.from.towards(bend, radius-4), h.to.towards(bend, radius+6)
	return "M" + from.String() + "Q" + bend.String() + " " + to.String()
}

func (s spot) towards(goal spot, distance int) spot {
	dx, dy := float64(goal.x-s.x), float64(goal.y-s.y)
	scale := float64(distance) / max(1, math.Hypot(dx, dy))
	return spot{s.x + int(dx*scale), s.y + int(dy*scale)}
}

// origins maps the present spot of each checker that the Trail moved to the spot that it came from.
func (b Board) origins() map[spot]spot {
	origins := map[spot]spot{}
	if !b.Glide {
		return origins
	}
	barred := b.SeenBy(b.Trailer.Other()).Checkers(engine.Bar)
	for _, h := range b.hops() {
		if h.hit {
			origins[b.slot(b.Trailer.Other(), engine.Bar, barred)] = h.to
			barred--
		}
		if earlier, movedTwice := origins[h.from]; movedTwice {
			delete(origins, h.from)
			h.from = earlier
		}
		origins[h.to] = h.from
	}
	return origins
}
