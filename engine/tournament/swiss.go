package tournament

import (
	"cmp"
	"slices"

	"zarsiztavla/engine/tournament/internal/matching"
)

// The weights put a pairing's aims in order. Keeping scores close matters most. Giving the bye to
// the lowest seed comes next, and outweighs the order of all the other players together.
const scoreWeight, byeWeight = 1 << 34, 1 << 24

// swissPairs pairs all who are available, in such a way that the remaining rounds can be paired too.
// It is nil if that would repeat a pairing or a bye.
func (t Tournament) swissPairs() (pairs [][2]Seed) {
	schedules := t.schedules()
	halves := map[Seed]int{Nobody: -1} // so that the bye goes to the lowest
	var field []Seed
	for s, schedule := range schedules {
		if seed := Seed(s); t.available(seed) {
			field, halves[seed] = append(field, seed), int(2*total(seed, schedule))
		}
	}
	if len(field) < 2 {
		return nil
	}
	if len(field)%2 == 1 {
		field = append(field, Nobody)
	}
	// The field stays in the order of seeds, as matching.Lasting needs. byScore holds indexes into it.
	byScore := make([]int, len(field))
	for i := range byScore {
		byScore[i] = i
	}
	slices.SortStableFunc(byScore, func(i, j int) int { return cmp.Compare(halves[field[j]], halves[field[i]]) })

	cost := swissCosts(field, byScore, halves)
	barRepeats(cost, field, schedules)
	mate := matching.Lasting(cost, t.Length(len(t.Left))-len(t.Rounds))
	if mate == nil {
		return nil
	}
	for place, i := range byScore {
		if slices.Contains(byScore[:place], mate[i]) {
			continue
		}
		pair := [2]Seed{field[i], field[mate[i]]}
		if len(t.Rounds)%2 == 1 {
			slices.Reverse(pair[:])
		}
		pairs = append(pairs, pair)
	}
	return pairs
}

// swissCosts keeps scores close. Among equals, the top half plays the bottom half in order, and
// between groups the nearest in the table meet.
func swissCosts(field []Seed, byScore []int, halves map[Seed]int) [][]int64 {
	equals, cost := map[int]int{}, make([][]int64, len(field))
	for i, seed := range field {
		equals[halves[seed]]++
		cost[i] = make([]int64, len(field))
	}
	for lower, i := range byScore {
		seed := field[i]
		for higher, j := range byScore[:lower] {
			gap, places := halves[field[j]]-halves[seed], lower-higher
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

// barRepeats keeps anyone from the same opponent, or from a second bye.
func barRepeats(cost [][]int64, field []Seed, schedules [][]Pairing) {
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
}
