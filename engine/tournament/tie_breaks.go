package tournament

import "slices"

// scoresheet holds the results that count, and works out the tie-breaks from them. The articles that its
// comments name are those of FIDE's Play-off and Tie-break Regulations (C.07), as of March 2026.
type scoresheet struct {
	format Format
	rounds int
	struck []Seed
	// results has each seed's pairings that are decided, without a round robin's byes or anyone who is struck.
	results [][]Pairing
	points  []float64
	// missed counts the rounds of a Swiss in which each seed was not paired, and lastPaired is the latest in which they
	// were.
	missed, lastPaired []int
}

func (t Tournament) scoresheet() scoresheet {
	sheet := scoresheet{format: t.Format, rounds: len(t.Rounds), struck: t.Struck()}
	sheet.lastPaired = make([]int, len(t.Left))
	for i, round := range t.Rounds {
		for _, p := range round {
			for _, seed := range p.Players {
				if seed != Nobody {
					sheet.lastPaired[seed] = i + 1
				}
			}
		}
	}
	for s, schedule := range t.schedules() {
		sheet.missed = append(sheet.missed, len(t.Rounds)-len(schedule))
		results := slices.DeleteFunc(schedule, func(p Pairing) bool {
			rests := p.Bye() && t.Format == RoundRobin
			return rests || p.Result == Pending || slices.Contains(sheet.struck, p.Opponent(Seed(s)))
		})
		sheet.results = append(sheet.results, results)
		sheet.points = append(sheet.points, total(Seed(s), results))
	}
	return sheet
}

func total(of Seed, schedule []Pairing) (points float64) {
	for _, p := range schedule {
		points += p.Score(of)
	}
	return points
}

// hasScored reports whether a player has any points but a bye's.
func (s scoresheet) hasScored(seed Seed) bool {
	return slices.ContainsFunc(s.results[seed], func(p Pairing) bool { return !p.Bye() && p.Score(seed) > 0 })
}

func (s scoresheet) strength(seed Seed) float64 {
	if s.format == Swiss {
		return s.buchholz(seed)
	}
	return s.sonnebornBerger(seed)
}

// sonnebornBerger counts a forfeit as a game, as a round robin does (15.2).
func (s scoresheet) sonnebornBerger(seed Seed) (sum float64) {
	for _, p := range s.results[seed] {
		sum += p.Score(seed) * s.points[p.Opponent(seed)]
	}
	return sum
}

// buchholz adds up the opponents' points. A round that the player did not play adds the player's
// own points instead, up to a cap. After a forfeit the cap is the opponent's points, and otherwise
// it is half the number of rounds (16.4).
func (s scoresheet) buchholz(seed Seed) float64 {
	own := s.points[seed]
	unpaired := min(own, float64(s.rounds)/2)
	sum := float64(s.missed[seed]) * unpaired
	for _, p := range s.results[seed] {
		switch {
		case p.Bye():
			sum += unpaired
		case p.Forfeit:
			sum += min(own, s.adjusted(p.Opponent(seed)))
		default:
			sum += s.adjusted(p.Opponent(seed))
		}
	}
	return sum
}

// adjusted returns a player's points as they count in an opponent's Buchholz. A player who has left
// is taken to have drawn the later rounds. A round that they missed before they played again adds nothing (16.3).
func (s scoresheet) adjusted(seed Seed) float64 {
	return s.points[seed] + float64(s.rounds-s.lastPaired[seed])/2
}

// encounters returns a player's points from games against the others in a tie, and how many of
// those others the player has not met. In a Swiss, a forfeit does not count as meeting (6.1).
func (s scoresheet) encounters(seed Seed, group tie) (points float64, unmet int) {
	met := map[Seed]bool{}
	for _, p := range s.results[seed] {
		opponent := p.Opponent(seed)
		tied := slices.ContainsFunc(group, func(row Standing) bool { return row.Seed == opponent })
		if tied && (p.played() || s.format == RoundRobin) {
			points += p.Score(seed)
			met[opponent] = true
		}
	}
	return points, len(group) - 1 - len(met)
}

// byDirectEncounter splits a tie by the games within it, and then any who are still level by theirs (6.2).
// Each player's Direct is from the first of those steps.
func (s scoresheet) byDirectEncounter(group tie) []tie {
	direct, unmet := map[Seed]float64{}, map[Seed]int{}
	for _, row := range group {
		direct[row.Seed], unmet[row.Seed] = s.encounters(row.Seed, group)
	}
	counts := func(Seed) bool { return true }
	if slices.ContainsFunc(group, func(row Standing) bool { return unmet[row.Seed] > 0 }) {
		counts = func(seed Seed) bool { return s.format == Swiss && outOfReach(seed, direct, unmet) }
	}
	ties := group.splitBy(func(row Standing) float64 {
		if counts(row.Seed) {
			return direct[row.Seed]
		}
		return 0
	})
	if len(ties) > 1 {
		ties = refine(ties, s.byDirectEncounter)
	}
	for _, row := range group {
		if counts(row.Seed) {
			setDirect(ties, row.Seed, direct[row.Seed])
		}
	}
	return ties
}

// outOfReach reports whether a player would be alone at the top of a tie, however its missing games came out (6.3).
func outOfReach(seed Seed, direct map[Seed]float64, unmet map[Seed]int) bool {
	for other, points := range direct {
		if other != seed && points+float64(unmet[other]) >= direct[seed] {
			return false
		}
	}
	return true
}

func setDirect(ties []tie, seed Seed, points float64) {
	for _, group := range ties {
		if i := slices.IndexFunc(group, func(row Standing) bool { return row.Seed == seed }); i >= 0 {
			group[i].Direct = points
		}
	}
}
