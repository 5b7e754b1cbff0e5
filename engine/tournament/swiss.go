package tournament

import (
	"cmp"
	"slices"

	"zarsiztavla/engine/tournament/internal/matching"
)

// Close scores count for more than the bye's going to the lowest seed, and that for more than all
// that the other places can add up to.
const scoreWeight, byeWeight = 1 << 34, 1 << 24

// swissPairs pairs all who have not left, or is nil if that would repeat a pairing or a bye.
func (t Tournament) swissPairs() (pairs [][2]Seed) {
	schedules := t.schedules()
	halves := map[Seed]int{Nobody: -1} // so that the bye goes to the lowest
	var field []Seed
	for s, schedule := range schedules {
		if seed := Seed(s); t.present(seed) {
			field, halves[seed] = append(field, seed), int(2*total(seed, schedule))
		}
	}
	if len(field) < 2 {
		return nil
	}
	slices.SortStableFunc(field, func(a, b Seed) int { return cmp.Compare(halves[b], halves[a]) })
	if len(field)%2 == 1 {
		field = append(field, Nobody)
	}
	cost := swissCosts(field, halves)
	for i, seed := range field {
		if seed == Nobody {
			continue
		}
		for _, p := range schedules[seed] {
			if j := slices.Index(field, p.Opponent(seed)); j >= 0 {
				cost[i][j], cost[j][i] = matching.Barred, matching.Barred
			}
		}
	}
	for i, j := range matching.Cheapest(cost) {
		if i < j && len(t.Rounds)%2 == 0 {
			pairs = append(pairs, [2]Seed{field[i], field[j]})
		} else if i < j {
			pairs = append(pairs, [2]Seed{field[j], field[i]})
		}
	}
	return pairs
}

// swissCosts keeps scores close. Among equals, the top half plays the bottom half in order, and
// between groups the nearest in the field meet.
func swissCosts(field []Seed, halves map[Seed]int) [][]int64 {
	equals := map[int]int{}
	for _, seed := range field {
		equals[halves[seed]]++
	}
	cost := make([][]int64, len(field))
	for i, seed := range field {
		cost[i] = make([]int64, len(field))
		for j, other := range field[:i] {
			gap, places := halves[other]-halves[seed], i-j
			if gap == 0 {
				places -= equals[halves[seed]] / 2
			}
			cost[i][j] = int64(gap*gap)*scoreWeight + int64(places*places)
			if seed == Nobody {
				cost[i][j] = int64(gap*gap)*scoreWeight + int64(places)*byeWeight
			}
			cost[j][i] = cost[i][j]
		}
	}
	return cost
}
