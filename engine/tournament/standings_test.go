package tournament

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func decided(format Format, players int, rounds ...[]Pairing) Tournament {
	t := begin(Plan{Format: format}, players)
	t.Rounds = rounds
	return t
}

func (t Tournament) leftBy(seed Seed) Tournament {
	t.Left[seed] = true
	return t
}

func round(results ...Pairing) []Pairing { return results }

func beats(winner, loser Seed) Pairing {
	return Pairing{Players: [2]Seed{winner, loser}, Result: FirstWins}
}

func draws(one, other Seed) Pairing { return Pairing{Players: [2]Seed{one, other}, Result: Drawn} }

func bye(seed Seed) Pairing { return beats(seed, Nobody) }

func walkover(winner, absent Seed) Pairing {
	return Pairing{Players: [2]Seed{winner, absent}, Result: FirstWins, Forfeit: true}
}

func TestTheTopOfTheTableAndItsWinners(t *testing.T) {
	for name, c := range map[string]struct {
		Tournament
		// top has the seed, the rank, the points and the two tie-breaks.
		top     []Standing
		winners []Seed
	}{
		"the direct game": {
			decided(RoundRobin, 4, round(beats(1, 0), beats(0, 2), beats(0, 3), beats(1, 2), beats(3, 1), beats(2, 3))),
			[]Standing{{1, 1, 2, 1, 3}, {0, 2, 2, 0, 2}, {2, 3, 1, 1, 1}, {3, 4, 1, 0, 2}}, []Seed{1},
		},
		"Sonneborn-Berger": {
			decided(RoundRobin, 4, round(draws(0, 1), beats(1, 2), draws(1, 3), draws(0, 2), beats(0, 3), beats(2, 3))),
			[]Standing{{1, 1, 2, 0.5, 2.75}, {0, 2, 2, 0.5, 2.25}, {2, 3, 1.5, 0, 1.5}}, []Seed{1},
		},
		"a round robin's bye scores nothing": {
			decided(RoundRobin, 3, round(bye(0), beats(1, 2)), round(bye(1), draws(0, 2)), round(bye(2), beats(1, 0))),
			[]Standing{{1, 1, 2, 0, 1}, {0, 2, 0.5, 0.5, 0.25}, {2, 2, 0.5, 0.5, 0.25}}, []Seed{1},
		},
		"the direct games again, between those still level": {
			decided(RoundRobin, 6, round(
				beats(1, 0), beats(0, 2), beats(0, 3), beats(1, 2), beats(3, 1), beats(2, 3), beats(0, 4), beats(5, 0),
				beats(4, 1), beats(1, 5), beats(2, 4), beats(2, 5), beats(3, 4), beats(3, 5), beats(4, 5),
			)),
			[]Standing{{1, 1, 3, 2, 7}, {0, 2, 3, 2, 8}, {2, 3, 3, 1, 6}, {3, 4, 3, 1, 6}}, []Seed{1},
		},
		"one game between four who are tied decides nothing": {
			decided(Swiss, 6,
				round(beats(0, 1), beats(2, 3), beats(4, 5)), round(beats(1, 5), beats(4, 2), beats(3, 0)),
			),
			[]Standing{{4, 1, 2, 0, 1}, {2, 2, 1, 0, 3}, {0, 3, 1, 0, 2}, {3, 3, 1, 0, 2}, {1, 5, 1, 0, 1}}, []Seed{4},
		},
		"whoever has beaten all those tied is first, though they have not met": {
			decided(Swiss, 8,
				round(beats(0, 1), beats(2, 3), draws(4, 5), draws(6, 7)),
				round(beats(0, 2), beats(1, 4), draws(3, 6), draws(5, 7)),
				round(beats(3, 0), beats(1, 5), beats(2, 7), draws(4, 6)),
			),
			[]Standing{{0, 1, 2, 2, 5.5}, {2, 2, 2, 0, 4.5}, {1, 3, 2, 0, 4}}, []Seed{0},
		},
		"a bye counts as one's own score up to half the rounds, and a forfeit up to the opponent's": {
			decided(Swiss, 5, round(beats(0, 2), beats(1, 3), bye(4)), round(walkover(1, 0), beats(4, 2), bye(3))),
			[]Standing{{1, 1, 2, 0, 2}, {4, 2, 2, 0, 1}, {3, 3, 1, 0, 3}, {0, 4, 1, 0, 1}}, []Seed{1},
		},
		"an opponent who left has drawn the later rounds": {
			decided(Swiss, 4, round(beats(0, 2), beats(1, 3)), round(draws(0, 1), bye(3))).leftBy(2),
			[]Standing{{1, 1, 1.5, 0.5, 2.5}, {0, 2, 1.5, 0.5, 2}}, []Seed{1},
		},
		"a bye alone does not win": {
			decided(Swiss, 3, round(beats(0, 1), bye(2))),
			[]Standing{{0, 1, 1, 0, 0}, {2, 2, 1, 0, 0.5}}, []Seed{0},
		},
		"a leader who leaves is last": {
			decided(RoundRobin, 3, round(beats(0, 1), beats(0, 2), beats(1, 2))).leftBy(0),
			[]Standing{{1, 1, 1, 0, 0}, {2, 2, 0, 0, 0}, {0, 3, 2, 0, 1}}, []Seed{1},
		},
		"a knockout's bye counts for someone who then plays": {
			decided(Knockout, 3, round(bye(0), beats(1, 2)), round(beats(1, 0))),
			[]Standing{{1, 1, 2, 0, 0}, {0, 2, 1, 0, 0}, {2, 3, 0, 0, 0}}, []Seed{1},
		},
		"a knockout's no-show is below all who played": {
			decided(Knockout, 3, round(bye(0), beats(1, 2)), round(walkover(1, 0))),
			[]Standing{{1, 1, 2, 0, 0}, {2, 2, 0, 0, 0}, {0, 3, 0, 0, 0}}, []Seed{1},
		},
		"a knockout's no-show keeps the rounds that they won": {
			decided(Knockout, 4, round(beats(0, 3), beats(1, 2)), round(walkover(1, 0))),
			[]Standing{{1, 1, 2, 0, 0}, {0, 2, 1, 0, 0}, {2, 3, 0, 0, 0}, {3, 3, 0, 0, 0}}, []Seed{1},
		},
	} {
		if got := c.Standings(); !slices.Equal(got[:len(c.top)], c.top) || !slices.Equal(c.Winners(), c.winners) {
			t.Errorf("%s: got %v, won by %v; want %v, won by %v", name, got, c.Winners(), c.top, c.winners)
		}
	}
}

func TestALeaverIsStruckUnlessHalfTheirGamesWerePlayed(t *testing.T) {
	results := round(beats(4, 0), walkover(1, 4), walkover(2, 4), walkover(3, 4), bye(4), beats(0, 1))
	r := decided(RoundRobin, 5, results).leftBy(4)
	table := r.Standings()
	if !slices.Equal(r.Struck(), []Seed{4}) || len(table) != 4 || table[0].Seed != 0 || table[1].Points != 0 {
		t.Errorf("after one game of four: %v", table)
	}
	results[1] = beats(4, 1)
	if table := r.Standings(); r.Struck() != nil || table[4].Seed != 4 || !slices.Equal(r.Winners(), []Seed{2, 3}) {
		t.Errorf("after two games of four: %v, won by %v", table, r.Winners())
	}
}

func TestTheWinnersAreExactlyThoseRankedFirstWhoeverLeaves(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 6))
	for try := range 900 {
		plan := Plan{Format: []Format{RoundRobin, Knockout, Swiss}[try%3], SwissRounds: 1 + try%5}
		end := playOut(begin(plan, 2+random.IntN(9)), random, 0.1, sound(t))
		winners := end.Winners()
		for _, row := range end.Standings() {
			if winners != nil && slices.Contains(winners, row.Seed) != (row.Rank == 1) {
				t.Fatalf("%v: %v won, by %v", plan, winners, end.Standings())
			}
		}
	}
}

// Equal players have five rounds with no draws. Where two who have not met share the most points,
// and just one of them had a bye, Buchholz should favour neither.
func TestACoLeaderWithAByeWinsAFairShareOfTies(t *testing.T) {
	random, won, lost := rand.New(rand.NewPCG(7, 7)), 0, 0
	for try := range 12000 {
		end := begin(Plan{Format: Swiss, SwissRounds: 5}, 7+2*(try%5))
		for next := end.Next(); next != nil; next = end.Next() {
			for i, p := range next {
				if !p.Bye() {
					next[i].Result = []Result{FirstWins, SecondWins}[random.IntN(2)]
				}
			}
			end.Rounds = append(end.Rounds, next)
		}
		table, schedules := end.Standings(), end.schedules()
		hadBye := func(place int) bool { return slices.ContainsFunc(schedules[table[place].Seed], Pairing.Bye) }
		switch {
		case table[1].Points < table[0].Points || table[2].Points == table[0].Points:
		case hadBye(0) == hadBye(1) || table[1].Rank == 1 || table[0].Direct > 0:
		case hadBye(0):
			won++
		default:
			lost++
		}
	}
	t.Logf("the co-leader with a bye won %d ties of %d", won, won+lost)
	if won+lost < 150 || 3*min(won, lost) < won+lost {
		t.Error("that is too few ties, or outside a third to two thirds")
	}
}
