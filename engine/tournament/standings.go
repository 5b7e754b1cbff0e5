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
	// Direct is the points from games with those who have as many Points. Strength is
	// Sonneborn-Berger, or Buchholz in a Swiss. A knockout has neither.
	Direct, Strength float64
}

func (a Standing) compare(b Standing) int {
	return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(b.Direct, a.Direct), cmp.Compare(b.Strength, a.Strength))
}

func total(of Seed, schedule []Pairing) (points float64) {
	for _, p := range schedule {
		points += p.Score(of)
	}
	return points
}

// Struck lists the leavers of a round robin who played under half their games. Nothing that they took part in counts.
func (t Tournament) Struck() (struck []Seed) {
	for s, schedule := range t.schedules() {
		played := slices.DeleteFunc(schedule, func(p Pairing) bool { return p.Bye() || p.Forfeit || p.Result == Pending })
		if t.Format == RoundRobin && t.Left[s] && 2*len(played) < t.cycles()*(len(t.Left)-1) {
			struck = append(struck, Seed(s))
		}
	}
	return struck
}

// Standings ranks all who are not Struck.
func (t Tournament) Standings() (table []Standing) {
	schedules, struck, points := t.schedules(), t.Struck(), map[Seed]float64{}
	for s := range schedules {
		if seed := Seed(s); !slices.Contains(struck, seed) {
			schedules[s] = slices.DeleteFunc(schedules[s], func(p Pairing) bool { return slices.Contains(struck, p.Opponent(seed)) })
			table, points[seed] = append(table, Standing{Seed: seed}), total(seed, schedules[s])
		}
	}
	for i, row := range table {
		table[i] = t.standing(row.Seed, schedules[row.Seed], points)
	}
	slices.SortStableFunc(table, Standing.compare)
	for i := range table {
		table[i].Rank = i + 1
		if i > 0 && table[i].compare(table[i-1]) == 0 {
			table[i].Rank = table[i-1].Rank
		}
	}
	return table
}

func (t Tournament) standing(seed Seed, schedule []Pairing, points map[Seed]float64) Standing {
	row := Standing{Seed: seed, Points: points[seed]}
	for _, p := range schedule {
		if t.Format == Knockout || p.Bye() || p.Result == Pending {
			continue
		}
		theirs := points[p.Opponent(seed)]
		if theirs == row.Points {
			row.Direct += p.Score(seed)
		}
		if t.Format == RoundRobin {
			theirs *= p.Score(seed)
		}
		row.Strength += theirs
	}
	return row
}

// Winners is for a tournament that is over. They are the best ranked of those who have not left,
// if they have scored against someone or, in a knockout, have come through every round.
func (t Tournament) Winners() (winners []Seed) {
	schedules, best := t.schedules(), 0
	for _, row := range t.Standings() {
		if t.Left[row.Seed] || best != 0 && row.Rank > best {
			continue
		}
		best = row.Rank
		earned := slices.ContainsFunc(schedules[row.Seed], func(p Pairing) bool { return !p.Bye() && p.Score(row.Seed) > 0 })
		if t.Format == Knockout {
			earned = int(row.Points) == t.Length(len(t.Left))
		}
		if earned {
			winners = append(winners, row.Seed)
		}
	}
	return winners
}
