package tournament

import "slices"

// knockoutPairs has the higher seed first. Each pairing follows from two neighbours in the round before.
func (t Tournament) knockoutPairs() (pairs [][2]Seed) {
	var field []Seed
	if len(t.Rounds) == 0 {
		for _, seed := range bracket(t.Length(len(t.Left))) {
			field = append(field, t.orNobody(seed))
		}
	} else {
		for _, p := range t.Rounds[len(t.Rounds)-1] {
			field = append(field, p.Winner())
		}
	}
	for pair := range slices.Chunk(field, 2) {
		pairs = append(pairs, [2]Seed{slices.Min(pair), slices.Max(pair)})
	}
	return pairs
}

// bracket lists the seeds so that the highest meet the lowest, and each other as late as can be.
func bracket(rounds int) (seeds []int) {
	if rounds == 0 {
		return []int{0}
	}
	for _, seed := range bracket(rounds - 1) {
		seeds = append(seeds, seed, 1<<rounds-1-seed)
	}
	return seeds
}
