package tournament

import "slices"

// roundRobinPairs uses the circle method: the last seed stays in place, and the others move one
// place round a circle in each round.
func (t Tournament) roundRobinPairs() (pairs [][2]Seed) {
	circle := cycle(len(t.Left))
	turn, again := len(t.Rounds)%circle, len(t.Rounds)/circle
	for i := range (circle + 1) / 2 {
		pair, swap := [2]Seed{Seed((turn + i) % circle), Seed((turn + circle - i) % circle)}, i+again
		if i == 0 {
			pair[1], swap = t.orNobody(circle), turn+again
		}
		if swap%2 == 1 { // so that each is first as often as second
			slices.Reverse(pair[:])
		}
		pairs = append(pairs, pair)
	}
	return pairs
}
