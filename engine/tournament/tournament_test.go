package tournament

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"
)

func begin(plan Plan, players int) Tournament {
	return Tournament{Plan: plan, Left: make([]bool, players)}
}

// playOut decides one pairing at a time, in any order, and has check see each round before it is added.
func playOut(
	t Tournament, random *rand.Rand, leaving float64, check func(before Tournament, round []Pairing),
) Tournament {
	for {
		for round := t.Next(); round != nil; round = t.Next() {
			check(t, round)
			t.Rounds = append(t.Rounds, round)
		}
		var open []*Pairing
		for _, round := range t.Rounds {
			for i := range round {
				if round[i].Result == Pending {
					open = append(open, &round[i])
				}
			}
		}
		if len(open) == 0 {
			return t
		}
		p := open[random.IntN(len(open))]
		if random.Float64() >= leaving {
			*p = p.After(t.Format, []Result{FirstWins, SecondWins, Drawn}[random.IntN(3)], false, false)
			continue
		}
		leaver := p.Players[random.IntN(2)]
		t.Left[leaver] = true
		for _, p := range open {
			if slices.Contains(p.Players[:], leaver) {
				*p = t.seat(p.Players)
			}
		}
	}
}

func sound(t *testing.T) func(Tournament, []Pairing) {
	return func(before Tournament, round []Pairing) {
		seen := map[Seed]bool{}
		for _, p := range round {
			for _, s := range p.Players {
				if s != Nobody && (seen[s] || before.Left[s] && (p.Result == Pending || p.Winner() == s)) {
					t.Fatalf("%v of %d: seed %d in %v", before.Plan, len(before.Left), s, round)
				}
				seen[s] = true
			}
		}
	}
}

func meetings(t Tournament) map[[2]Seed]int {
	met := map[[2]Seed]int{}
	for _, p := range slices.Concat(t.Rounds...) {
		met[[2]Seed{slices.Min(p.Players[:]), slices.Max(p.Players[:])}]++
	}
	return met
}

func TestARoundRobinOfAnySizeHasEveryoneMeetEveryone(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for n := 2; n <= 24; n++ {
		for _, plan := range []Plan{
			{Format: RoundRobin}, {Format: RoundRobin, Twice: true, AtOnce: 3}, {Format: RoundRobin, AtOnce: 1},
		} {
			end := playOut(begin(plan, n), random, 0.01, func(before Tournament, round []Pairing) {
				sound(t)(before, round)
				if plan.AtOnce > 0 && before.InPlay() >= plan.AtOnce || plan.AtOnce == 0 && before.InPlay() != len(before.Rounds) {
					t.Fatalf("%v of %d: a round was made with %d in play", plan, n, before.InPlay())
				}
			})
			met := meetings(end)
			wrongCount := func(times int) bool { return times != plan.cycles() }
			want := (n + n%2) * cycle(n) / 2
			if len(met) != want || slices.ContainsFunc(slices.Collect(maps.Values(met)), wrongCount) {
				t.Errorf("%v of %d: %v", plan, n, met)
			}
			for s, schedule := range end.schedules() {
				lead := 0
				for _, p := range schedule {
					if !p.Bye() {
						lead += 1 - 2*slices.Index(p.Players[:], Seed(s))
					}
				}
				if max(lead, -lead) > 2-plan.cycles() {
					t.Errorf("%v of %d: seed %d is first %d times more than second", plan, n, s, lead)
				}
			}
		}
	}
}

func TestAKnockoutOfAnySizeGivesItsByesToTheTopAndKeepsThemApart(t *testing.T) {
	for n := 2; n <= 256; n++ {
		k := begin(Plan{Format: Knockout}, n)
		for round := k.Next(); round != nil; round = k.Next() {
			for i, p := range round {
				size := Seed(2 * len(round))
				if want := k.orNobody(int(size - 1 - p.Players[0])); p.Players[0] >= size/2 || p.Players[1] != want {
					t.Fatalf("%d players, round %d: %v", n, len(k.Rounds)+1, p)
				}
				round[i].Result = FirstWins
			}
			k.Rounds = append(k.Rounds, round)
		}
		table := k.Standings()
		if !slices.Equal(k.Winners(), []Seed{0}) || table[1].Seed != 1 || table[1].Rank != 2 || n >= 4 && table[3].Rank != 3 {
			t.Fatalf("%d players: %v won, by %v", n, k.Winners(), table)
		}
	}
}

func TestAKnockoutWithLeaversHasOneWinnerWhoLostNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for n := 2; n <= 256; n++ {
		end := playOut(begin(Plan{Format: Knockout}, n), random, 0.1, sound(t))
		final := end.Rounds[len(end.Rounds)-1]
		if len(final) != 1 || !slices.Equal(end.Winners(), []Seed{final[0].Winner()}) ||
			end.Standings()[0].Seed != final[0].Winner() {
			t.Fatalf("%d players: %v won after %v", n, end.Winners(), final)
		}
	}
}

func TestAKnockoutReplaysADrawOnce(t *testing.T) {
	once := Pairing{Players: [2]Seed{2, 5}}.After(Knockout, Drawn, false, false)
	twice := once.After(Knockout, Drawn, false, false)
	late := Pairing{Players: once.Players}.After(Knockout, Drawn, false, true)
	if once.Result != Pending || twice.Winner() != 2 || late.Winner() != 2 ||
		once.After(Knockout, SecondWins, false, false).Winner() != 5 {
		t.Errorf("got %v, then %v, and on the last day %v", once, twice, late)
	}
}

func TestWhenNobodyComesToASemifinalTheOtherDecides(t *testing.T) {
	k := begin(Plan{Format: Knockout}, 4)
	k.Rounds = [][]Pairing{{{Players: [2]Seed{0, 3}, Result: BothLose}, {Players: [2]Seed{1, 2}, Result: SecondWins}}}
	k.Rounds = append(k.Rounds, k.Next())
	if !slices.Equal(k.Winners(), []Seed{2}) || k.InPlay() != 0 {
		t.Errorf("%v won by %v", k.Winners(), k.Rounds)
	}
	k.Rounds[0][1] = beats(2, Nobody)
	if !slices.Equal(k.Winners(), []Seed{2}) {
		t.Errorf("%v won by byes alone", k.Winners())
	}
	k.Rounds[0][1].Result = BothLose
	k.Rounds = k.Rounds[:1]
	if k.Rounds = append(k.Rounds, k.Next()); k.Winners() != nil || k.Next() != nil {
		t.Errorf("%v won by %v", k.Winners(), k.Rounds)
	}
}

// pairable tries every way to pair a field.
func pairable(field []Seed, met map[[2]Seed]int) bool {
	for i := 1; i < len(field); i++ {
		if met[[2]Seed{field[0], field[i]}] == 0 && pairable(slices.Concat(field[1:i], field[i+1:]), met) {
			return true
		}
	}
	return len(field) == 0
}

func TestASwissOfAnySizeRepeatsNothingAndEndsOnlyWhenItMust(t *testing.T) {
	random, early := rand.New(rand.NewPCG(3, 3)), 0
	for n := 2; n <= 256; n++ {
		plan, tries := Plan{Format: Swiss, SwissRounds: 3}, 1
		if n <= 16 {
			plan.SwissRounds, tries = MaxSwissRounds, 10
		}
		for range tries {
			end := playOut(begin(plan, n), random, 0.02, func(before Tournament, round []Pairing) {
				sound(t)(before, round)
				present := n - len(slices.DeleteFunc(slices.Clone(before.Left), func(left bool) bool { return !left }))
				if len(round) != (present+1)/2 {
					t.Fatalf("%d of %d players have %d pairings", present, n, len(round))
				}
			})
			met := meetings(end)
			if slices.Max(slices.Collect(maps.Values(met))) > 1 {
				t.Fatalf("%d players: a repeat in %v", n, end.Rounds)
			}
			var field []Seed
			for s := range Seed(n) {
				if end.present(s) {
					field = append(field, s)
				}
			}
			if len(end.Rounds) == plan.Length(n) || len(field) < 2 {
				continue
			}
			if len(field)%2 == 1 {
				field = slices.Insert(field, 0, Nobody)
			}
			if early++; pairable(field, met) {
				t.Fatalf("%d players: ended after %v, though %v could be paired", n, end.Rounds, field)
			}
		}
	}
	if early == 0 {
		t.Error("no Swiss came to a dead end")
	}
}

func TestASwissPairsTheTopHalfWithTheBottomAndThenByScore(t *testing.T) {
	s := begin(Plan{Format: Swiss, SwissRounds: 3}, 9)
	var got [][2]Seed
	for range 2 {
		round := s.Next()
		for i := range round {
			round[i].Result, got = FirstWins, append(got, round[i].Players)
		}
		s.Rounds = append(s.Rounds, round)
	}
	want := [][2]Seed{{0, 4}, {1, 5}, {2, 6}, {3, 7}, {8, Nobody}, {2, 0}, {3, 1}, {4, 8}, {6, 5}, {7, Nobody}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestASwissAvoidsThePairingThatWouldEndItARoundEarly(t *testing.T) {
	const a, b, c, d, e, f = 0, 1, 2, 3, 4, 5
	s := begin(Plan{Format: Swiss, SwissRounds: 4}, 6)
	s.Rounds = [][]Pairing{{beats(a, d), beats(b, e), beats(c, f)}, {beats(b, a), beats(d, c), beats(f, e)}}
	if end := playOut(s, rand.New(rand.NewPCG(1, 1)), 0, sound(t)); len(end.Rounds) != 4 {
		t.Errorf("it ended after %v", end.Rounds)
	}
}

func TestASwissThatNobodyLeavesHasAllItsRounds(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	for n := 2; n <= 24; n++ {
		for rounds := max(cycle(n)-3, 1); rounds <= cycle(n); rounds++ {
			plan := Plan{Format: Swiss, SwissRounds: min(rounds, MaxSwissRounds)}
			for range max(600/(n*n), 1) {
				end := playOut(begin(plan, n), random, 0, sound(t))
				if len(end.Rounds) != plan.SwissRounds || slices.Max(slices.Collect(maps.Values(meetings(end)))) > 1 {
					t.Fatalf("%d players, %d rounds: %v", n, plan.SwissRounds, end.Rounds)
				}
			}
		}
	}
}

// BenchmarkSwissRound reports the slowest round of the longest Swiss: with the most players, and with so few
// that the later rounds must be searched for.
func BenchmarkSwissRound(b *testing.B) {
	for _, players := range []int{256, 36, 20} {
		b.Run(strconv.Itoa(players), func(b *testing.B) {
			var slowest time.Duration
			random, plan := rand.New(rand.NewPCG(4, 4)), Plan{Format: Swiss, SwissRounds: MaxSwissRounds}
			for b.Loop() {
				playOut(begin(plan, players), random, 0.005, func(before Tournament, _ []Pairing) {
					start := time.Now()
					before.Next()
					slowest = max(slowest, time.Since(start))
				})
			}
			b.ReportMetric(slowest.Seconds(), "slowest/second")
		})
	}
}
