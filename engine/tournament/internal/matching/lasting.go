package matching

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// Deciding whether a graph has k disjoint perfect matchings is NP-complete, so the search for them
// is bounded. It tries at most triesPerRound matchings for each round, and triesInAll altogether.
const triesPerRound, triesInAll = 6, 300

// Lasting returns a matching for the first of several rounds, chosen so that the other rounds can
// be matched without repeating a pair. It returns the Cheapest matching if that leaves the other
// rounds possible, and otherwise a cheap one that does. If not all the rounds are possible, it
// keeps as many possible as it can. It returns nil if there is no perfect matching.
//
// The search for later rounds ignores the costs and is deterministic. So once it has found those
// rounds, it finds them again when they are due, provided that the vertices keep their order.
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

// lasts reports whether that many rounds can be found with no pair repeated.
func lasts(cost [][]int64, rounds int) bool {
	tries := triesInAll
	return surelyLasts(cost, rounds) || firstOf(cost, rounds, &tries) != nil
}

// surelyLasts reports, without searching, that the rounds are certain to be possible. By Dirac's theorem, there is a
// perfect matching as long as each vertex can be matched with at least half of the vertices.
func surelyLasts(cost [][]int64, rounds int) bool {
	return rounds == 0 || leastDegree(cost)-(rounds-1) >= len(cost)/2
}

// firstOf searches depth first for that many rounds, and returns the first of them, or nil if it finds none.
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

// runnersUp returns, for each pair of the best matching, the cheapest matching without that pair.
// The cheapest come first.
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
