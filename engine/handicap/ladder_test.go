package handicap

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"zarsiztavla/engine/game"
	"zarsiztavla/engine/rating"
)

// measuredPair is two levels, with the lower one's score in 100 games at each step that the higher gives.
type measuredPair struct {
	lower, higher game.Level
	scores        [MaxStep + 1]float64
}

func measuredPairs(t *testing.T) (pairs []measuredPair) {
	file, err := os.ReadFile("testdata/ladder.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range slices.Collect(strings.Lines(string(file)))[1:] {
		var p measuredPair
		var lower, higher string
		s := &p.scores
		if _, err := fmt.Sscan(line, &lower, &higher, &s[0], &s[1], &s[2], &s[3], &s[4]); err != nil {
			t.Fatal(err)
		}
		p.lower, p.higher = game.LevelNamed("computer-"+lower), game.LevelNamed("computer-"+higher)
		pairs = append(pairs, p)
	}
	if len(pairs) != 30 {
		t.Fatalf("there are %d pairs", len(pairs))
	}
	return pairs
}

// score is the lower level's in 100 games. If it gives odds itself, it is taken never to win.
func (p measuredPair) score(step Step) float64 {
	if step < 0 {
		return 0
	}
	return p.scores[step]
}

// fair reports whether each wins 30 to 70 games in 100 at a step, or else no step comes nearer by over 5.
func (p measuredPair) fair(step Step) bool {
	nearest := 50.0
	for _, score := range p.scores {
		nearest = min(nearest, math.Abs(score-50))
	}
	off := math.Abs(p.score(step) - 50)
	return off <= 20 || nearest > 20 && off <= nearest+5
}

// A score in 100 games is known only to within about 9.
func TestTheStepBetweenTwoLevelsIsFairAsFarAsWasMeasured(t *testing.T) {
	for _, p := range measuredPairs(t) {
		step := ByLevels(p.higher, p.lower)
		if !p.fair(step) && math.Abs(p.score(step)-50) > 20+9 || ByLevels(p.lower, p.higher) != -step {
			t.Errorf("level %v gives %d to level %v, which scores %v", p.higher, step, p.lower, p.scores)
		}
	}
}

// The friends play like each measured pair of levels, and take each suggestion. Their ratings miss the gap between
// them by as much as two that have just settled would.
func TestFriendsSettleAtAFairStepWithinTenGames(t *testing.T) {
	const friends, games = 3000, 10
	pairs := measuredPairs(t)
	for _, rated := range []bool{false, true} {
		random := rand.New(rand.NewPCG(1, 2))
		var reached, stayed, lowerWins float64
		for i := range friends {
			p, byRatings := pairs[i%len(pairs)], Step(0)
			if rated {
				byRatings = ForLead(Strength(p.higher) - Strength(p.lower) + math.Sqrt2*rating.Settled*random.NormFloat64())
			}
			var results Results
			wasFair := false
			for played := range 2 * games {
				result := Result{results[:min(played, Remembered)].Suggest(byRatings).Next, game.Won}
				if 100*random.Float64() < p.score(result.Step) {
					result.Outcome = game.Lost
				}
				results = append(Results{result}, results...)
				if step := result.Step; played < games {
					wasFair = wasFair || p.fair(step)
				} else {
					stayed += share(p.fair(step) || p.fair(step-1) || p.fair(min(step+1, MaxStep)), friends*games)
					lowerWins += share(result.Outcome == game.Lost, friends*games)
				}
			}
			reached += share(wasFair, friends)
		}
		t.Logf("with ratings %t: %.1f %% reach a fair step in ten games; of the next ten, %.1f %% are within one step "+
			"of it, and the lower player wins %.1f %%", rated, 100*reached, 100*stayed, 100*lowerWins)
		if reached < 0.8 || stayed < 0.8 || math.Abs(lowerWins-0.5) > 0.1 {
			t.Errorf("with ratings %t, the friends do not settle", rated)
		}
	}
}

// share is what one case adds to a share of all.
func share(counts bool, all int) float64 {
	if counts {
		return 1 / float64(all)
	}
	return 0
}
