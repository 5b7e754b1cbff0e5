package tournament

import "slices"

// knockoutPairs pairs the winners of neighbouring pairings in the last round. Each pair has the higher seed first.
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

// bracket orders the seeds so that the highest meet the lowest first, and meet each other as late as possible.
func bracket(rounds int) (seeds []int) {
	if rounds == 0 {
		return []int{0}
	}
	for _, seed := range bracket(rounds - 1) {
		seeds = append(seeds, seed, 1<<rounds-1-seed)
	}
	return seeds
}

// knockoutRanking gives a point for each round that a player has come through. A player who goes
// out by a forfeit keeps only the points up to the last game that they played. They rank below
// players with the same points who lost in play.
func (t Tournament) knockoutRanking() []tie {
	var everyone tie
	beaten, forfeited := map[Seed]bool{}, map[Seed]bool{}
	for s, schedule := range t.schedules() {
		seed := Seed(s)
		lost := slices.IndexFunc(schedule, func(p Pairing) bool { return p.Result != Pending && p.Winner() != seed })
		beaten[seed] = lost >= 0 && schedule[lost].played()
		forfeited[seed] = !beaten[seed] && (lost >= 0 || t.Left[seed])
		for forfeited[seed] && len(schedule) > 0 && !schedule[len(schedule)-1].played() {
			schedule = schedule[:len(schedule)-1]
		}
		everyone = append(everyone, Standing{Seed: seed, Points: total(seed, schedule)})
	}
	ties := refine(byPoints(everyone), func(group tie) []tie {
		return group.splitOff(func(seed Seed) bool { return !forfeited[seed] })
	})
	return refine(ties, func(group tie) []tie {
		return group.splitOff(func(seed Seed) bool { return !beaten[seed] })
	})
}
