package tournament

import (
	"cmp"
	"slices"
)

// Standing is one player's row of the table.
type Standing struct {
	Seed Seed
	// Rank is shared by those whom nothing separates.
	Rank   int
	Points float64
	// Direct is the points from games against players with the same Points, or zero if that tie-break does not apply.
	// Strength is Sonneborn-Berger in a round robin, and Buchholz in a Swiss. A knockout has neither.
	Direct, Strength float64
}

// tie is a group of players whom nothing so far has separated.
type tie []Standing

// splitBy orders a tie by a figure, the highest first, and returns the groups that are still level.
func (all tie) splitBy(figure func(Standing) float64) (groups []tie) {
	sorted := slices.Clone(all)
	slices.SortStableFunc(sorted, func(a, b Standing) int { return cmp.Compare(figure(b), figure(a)) })
	for i, row := range sorted {
		if i == 0 || figure(row) != figure(sorted[i-1]) {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], row)
	}
	return groups
}

// splitOff puts those who pass a test before those who do not. It returns no empty group.
func (all tie) splitOff(ahead func(Seed) bool) []tie {
	return all.splitBy(func(row Standing) float64 {
		if ahead(row.Seed) {
			return 1
		}
		return 0
	})
}

// refine splits each of some ties further, and keeps their order.
func refine(ties []tie, split func(tie) []tie) (finer []tie) {
	for _, group := range ties {
		finer = append(finer, split(group)...)
	}
	return finer
}

func byPoints(group tie) []tie {
	return group.splitBy(func(row Standing) float64 { return row.Points })
}

func byStrength(group tie) []tie {
	return group.splitBy(func(row Standing) float64 { return row.Strength })
}

// Standings ranks every player except those whom Struck lists.
func (t Tournament) Standings() (table []Standing) {
	ranking := t.leagueRanking
	if t.Format == Knockout {
		ranking = t.knockoutRanking
	}
	for _, group := range ranking() {
		rank := len(table) + 1
		for _, row := range group {
			row.Rank = rank
			table = append(table, row)
		}
	}
	return table
}

// leagueRanking is for a round robin or a Swiss. Those who have left cannot win it, and so come last.
func (t Tournament) leagueRanking() []tie {
	sheet, everyone := t.scoresheet(), tie{}
	for seed := range Seed(len(t.Left)) {
		if !slices.Contains(sheet.struck, seed) {
			everyone = append(everyone, Standing{Seed: seed, Points: sheet.points[seed], Strength: sheet.strength(seed)})
		}
	}
	ties := refine(everyone.splitOff(t.present), byPoints)
	if len(ties) > 0 { // among the leaders, a player whose only points are from a bye comes last
		ties = append(ties[0].splitOff(sheet.hasScored), ties[1:]...)
	}
	return refine(refine(ties, sheet.byDirectEncounter), byStrength)
}

// Struck lists the leavers of a round robin who played under half their games. Nothing that they took part in counts.
func (t Tournament) Struck() (struck []Seed) {
	for s, schedule := range t.schedules() {
		played := slices.DeleteFunc(schedule, func(p Pairing) bool { return !p.played() })
		if t.Format == RoundRobin && t.Left[s] && 2*len(played) < t.cycles()*(len(t.Left)-1) {
			struck = append(struck, Seed(s))
		}
	}
	return struck
}

// Winners lists the winners of a tournament that is over. A winner is ranked first and has not left. In a knockout, a
// winner has also come through every round, and in other formats has scored against some opponent.
func (t Tournament) Winners() (winners []Seed) {
	sheet := t.scoresheet()
	for _, row := range t.Standings() {
		earned := sheet.hasScored(row.Seed)
		if t.Format == Knockout {
			earned = int(row.Points) == t.Length(len(t.Left))
		}
		if row.Rank == 1 && earned && t.present(row.Seed) {
			winners = append(winners, row.Seed)
		}
	}
	return winners
}
