package matching

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// Whether a graph has so many disjoint perfect matchings is NP-complete, so the search for them is bounded.
// It tries so many matchings for each round, and so many in all.
const triesPerRound, triesInAll = 6, 300

// Lasting gives the first of so many rounds, in none of which two vertices are matched again. It is the Cheapest
// matching if the rest can follow that, and else one near it that they can follow. If so many rounds cannot be had,
// it allows for as many as can. It is nil if there is no perfect matching.
//
// The search for later rounds ignores the costs, and is the same each time. So once it has found that they can be
// had, it finds them again when their turn comes, provided that the vertices keep their order.
func Lasting(cost [][]int64, rounds int) []int {
	best := Cheapest(cost)
	if best == nil {
		return nil
	}
	for rounds = min(rounds, leastDegree(cost)); rounds > 1; rounds-- {
		if lasts(without(cost, best), rounds-1) {
			return best
		}
		tries := triesInAll
		safe := firstOf(cost, rounds, &tries)
		if safe == nil {
			continue
		}
		for _, mate := range runnersUp(cost, best) {
			if costOf(cost, mate) < costOf(cost, safe) && lasts(without(cost, mate), rounds-1) {
				return mate
			}
		}
		return safe
	}
	return best
}

// lasts reports whether so many rounds were found.
func lasts(cost [][]int64, rounds int) bool {
	tries := triesInAll
	return surelyLasts(cost, rounds) || firstOf(cost, rounds, &tries) != nil
}

// surelyLasts needs no search. By Dirac's theorem, there is a perfect matching for as long as each
// vertex can be matched with half of all.
func surelyLasts(cost [][]int64, rounds int) bool {
	return rounds == 0 || leastDegree(cost)-(rounds-1) >= len(cost)/2
}

// firstOf searches depth first for so many rounds, and gives the first of them, or nil.
func firstOf(cost [][]int64, rounds int, tries *int) []int {
	random := rand.New(rand.NewPCG(uint64(rounds), 0))
	var failed [][]int
	for try := 0; try < triesPerRound && *tries > 0; try++ {
		*tries--
		mate := Cheapest(shuffled(cost, random))
		if mate == nil {
			return nil
		}
		if slices.ContainsFunc(failed, func(other []int) bool { return slices.Equal(other, mate) }) {
			continue
		}
		if rest := without(cost, mate); surelyLasts(rest, rounds-1) || firstOf(rest, rounds-1, tries) != nil {
			return mate
		}
		failed = append(failed, mate)
	}
	return nil
}

// runnersUp has, for each pair of the best matching, the cheapest one that parts it. The cheapest come first.
func runnersUp(cost [][]int64, best []int) (others [][]int) {
	for u, v := range best {
		if u > v {
			continue
		}
		parted := copyOf(cost)
		parted[u][v], parted[v][u] = Barred, Barred
		if mate := Cheapest(parted); mate != nil {
			others = append(others, mate)
		}
	}
	slices.SortStableFunc(others, func(a, b []int) int { return cmp.Compare(costOf(cost, a), costOf(cost, b)) })
	return others
}

func costOf(cost [][]int64, mate []int) (sum int64) {
	for u, v := range mate {
		sum += cost[u][v]
	}
	return sum
}

// leastDegree is the fewest others that any vertex can be matched with.
func leastDegree(cost [][]int64) int {
	least := len(cost)
	for u, row := range cost {
		degree := 0
		for v, c := range row {
			if u != v && c != Barred {
				degree++
			}
		}
		least = min(least, degree)
	}
	return least
}

// without bars the pairs of a matching.
func without(cost [][]int64, mate []int) [][]int64 {
	rest := copyOf(cost)
	for u, v := range mate {
		rest[u][v] = Barred
	}
	return rest
}

// shuffled gives a random cost to each pair that is not barred.
func shuffled(cost [][]int64, random *rand.Rand) [][]int64 {
	mixed := copyOf(cost)
	for u, row := range mixed {
		for v := range u {
			if row[v] != Barred {
				row[v] = random.Int64N(1 << 20)
				mixed[v][u] = row[v]
			}
		}
	}
	return mixed
}

func copyOf(cost [][]int64) [][]int64 {
	rows := make([][]int64, len(cost))
	for u, row := range cost {
		rows[u] = slices.Clone(row)
	}
	return rows
}
