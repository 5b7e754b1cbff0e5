package matching

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"
)

const impossible = 1 << 50

// leastCost tries every perfect matching, by subsets.
func leastCost(cost [][]int64) int64 {
	least := slices.Repeat([]int64{impossible}, 1<<len(cost))
	least[0] = 0
	for set := 1; set < len(least); set++ {
		u := bits.TrailingZeros(uint(set))
		for v := u + 1; v < len(cost); v++ {
			if set>>v&1 == 1 && cost[u][v] != Barred {
				least[set] = min(least[set], least[set^1<<u^1<<v]+cost[u][v])
			}
		}
	}
	return least[len(least)-1]
}

func TestCheapestAgreesWithTryingEveryMatching(t *testing.T) {
	random, found := rand.New(rand.NewPCG(1, 2)), map[bool]int{}
	for range 6000 {
		n, spread, density := random.IntN(15), []int64{2, 10, 1000}[random.IntN(3)], 0.2+random.Float64()
		cost, bias := make([][]int64, n), make([]int64, n)
		for u := range n {
			cost[u], bias[u] = make([]int64, n), random.Int64N(3*spread) // an uneven start makes blossoms come and go
			for v := range u {
				cost[u][v] = random.Int64N(spread) + bias[u] + bias[v]
				if random.Float64() > density {
					cost[u][v] = Barred
				}
				cost[v][u] = cost[u][v]
			}
		}
		mates, want := Cheapest(cost), leastCost(cost)
		found[want < impossible]++
		if want == impossible {
			if mates != nil {
				t.Fatalf("%v has no perfect matching, but got %v", cost, mates)
			}
			continue
		}
		twice := int64(0)
		for u, v := range mates {
			if u == v || mates[v] != u || cost[u][v] == Barred {
				t.Fatalf("%v is no matching of %v", mates, cost)
			}
			twice += cost[u][v]
		}
		if len(mates) != n || twice != 2*want {
			t.Fatalf("%v costs %d, and the least for %v is %d", mates, twice/2, cost, want)
		}
	}
	if found[true] < 2000 || found[false] < 2000 {
		t.Errorf("the graphs are too much alike: %v", found)
	}
}
