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
	if t.ThirdPlaceDue() {
		var losers []Seed
		for _, p := range t.Rounds[len(t.Rounds)-1] {
			losers = append(losers, p.Opponent(p.Winner()))
		}
		pairs = append(pairs, [2]Seed{slices.Min(losers), slices.Max(losers)})
	}
	return pairs
}

// ThirdPlaceDue reports whether the next round is a final that has a match for third place. That takes two semifinals
// that were decided in play. Otherwise the ranking already says who is third.
func (t Tournament) ThirdPlaceDue() bool {
	if !t.ThirdPlace || len(t.Rounds) == 0 {
		return false
	}
	last := t.Rounds[len(t.Rounds)-1]
	return len(t.Rounds) == t.Length(len(t.Left))-1 && last[0].played() && last[1].played()
}

// ThirdPlaceBoard is the board of the match for third place, in the final's round.
const ThirdPlaceBoard = 1

// ForThirdPlace returns a knockout's match for third place, if it has been paired.
func (t Tournament) ForThirdPlace() (_ Pairing, paired bool) {
	rounds := t.Length(len(t.Left))
	if !t.ThirdPlace || rounds == 0 || len(t.Rounds) < rounds || len(t.Rounds[rounds-1]) <= ThirdPlaceBoard {
		return Pairing{}, false
	}
	return t.Rounds[rounds-1][ThirdPlaceBoard], true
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
// players with the same points who lost in play. The match for third place gives no point, and only parts its two.
func (t Tournament) knockoutRanking() []tie {
	third := Nobody
	if match, paired := t.ForThirdPlace(); paired {
		final := len(t.Rounds) - 1
		third, t.Rounds = match.Winner(), append(slices.Clone(t.Rounds[:final]), t.Rounds[final][:ThirdPlaceBoard])
	}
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
	ties = refine(ties, func(group tie) []tie {
		return group.splitOff(func(seed Seed) bool { return !beaten[seed] })
	})
	return refine(ties, func(group tie) []tie {
		return group.splitOff(func(seed Seed) bool { return seed == third })
	})
}
