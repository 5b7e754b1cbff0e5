package handicap

import (
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"zarsiztavla/engine/game"
	"zarsiztavla/engine/rating"
)

func TestStepsFollowTheLeadTheSeatAndTheLevels(t *testing.T) {
	for step := -MaxStep; step <= MaxStep; step++ {
		if got := ForLead(step.Worth()); got != step {
			t.Errorf("the lead that %d is worth gives %d", step, got)
		}
		for _, seat := range game.Seats() {
			if odds := step.Odds(seat); StepOf(odds, seat) != step || StepOf(odds, seat.Other()) != -step {
				t.Errorf("%d in seat %d is %+v", step, seat, odds)
			}
		}
	}
	high, low := rating.Rating{Points: 9000, Deviation: rating.Settled}, rating.Rating{Points: 1500}
	if step, known := ByRatings(low, high); step != -MaxStep || !known {
		t.Errorf("settled ratings that are far apart give %d", step)
	}
	for _, pair := range [][2]rating.Rating{{high, rating.New()}, {rating.New(), high}} {
		if step, known := ByRatings(pair[0], pair[1]); step != 0 || known {
			t.Errorf("a provisional rating gives %d", step)
		}
	}
	for level := game.Level(1); level.Next() != 0; level = level.Next() {
		if Strength(level.Next()) <= Strength(level) {
			t.Errorf("level %s is no stronger than %s", level.Next(), level)
		}
	}
	if ByLevels(1, game.MaxLevel) != -MaxStep || ByLevels(33, 33) != 0 {
		t.Error("the first level takes all that the last can give, and a level plays itself even")
	}
}

// resultsOf reads a text such as "W0 L-2", which has the latest result last, as one side or the other sees it.
func resultsOf(text string, side Step) (all Results) {
	outcomes := map[byte]game.SeatStatus{'W': game.Won, 'L': game.Lost, 'D': game.Drew}
	if side < 0 {
		outcomes['W'], outcomes['L'] = game.Lost, game.Won
	}
	for word := range strings.FieldsSeq(text) {
		step, _ := strconv.Atoi(word[1:])
		all = append(Results{{side * Step(step), outcomes[word[0]]}}, all...)
	}
	return all
}

func TestBothPlayersAreSuggestedTheSameOdds(t *testing.T) {
	for _, c := range []struct {
		why, results      string
		byStrengths, want Step
	}{
		{"nothing is known", "", 0, 0},
		{"one win moves nothing", "W0", 0, 0},
		{"two wins running", "L0 W0 W0", 0, 1},
		{"two losses running", "L2 L2", 0, 1},
		{"down to an even game", "L1 L1", 3, 0},
		{"a new step starts the count afresh", "W0 W0 W1", 0, 1},
		{"a step that was refused is proposed again", "W1 W1 W1", 0, 2},
		{"a draw ends a run", "W1 D1 W1", 0, 1},
		{"draws move nothing", "D1 D1", 0, 1},
		{"the scale ends", "W4 W4", 0, 4},
		{"ratings come first", "", 3, 3},
		{"even wins bear ratings out", "W0 W0", 3, 3},
		{"an upset overrules ratings", "L0 W0", 3, 0},
		{"two wins overrule ratings", "L0 L0", 3, -1},
		{"a game at odds overrules ratings", "W1", 3, 1},
		{"an even game in between loses no ground", "W3 L3 W0", 0, 3},
		{"unless the taker wins it", "W3 L3 L0", 0, 0},
	} {
		for _, side := range []Step{1, -1} {
			if got := resultsOf(c.results, side).Suggest(side * c.byStrengths); got.Next != side*c.want {
				t.Errorf("%s: %q gives %+v to side %d, want %d", c.why, c.results, got, side, side*c.want)
			}
		}
	}
}

// chance is that of a player with a lead in Elo points, at a step.
func chance(lead float64, step Step) float64 { return 1 / (1 + math.Pow(10, (step.Worth()-lead)/400)) }

// The friends' lead is any that the steps span. They take each suggestion, and their ratings miss the lead by as much
// as two that have just settled would.
func TestFriendsSettleAtAFairStepWithinTenGames(t *testing.T) {
	const pairs, games = 2000, 10
	for _, rated := range []bool{false, true} {
		random := rand.New(rand.NewPCG(1, 2))
		var reached, near, takersWins float64
		for range pairs {
			lead, byRatings := MaxStep.Worth()*random.Float64(), Step(0)
			if rated {
				byRatings = ForLead(lead + math.Sqrt2*rating.Settled*random.NormFloat64())
			}
			var results Results
			best, wasFair := ForLead(lead), false
			for played := range 2 * games {
				result := Result{results[:min(played, Remembered)].Suggest(byRatings).Next, game.Won}
				if random.Float64() > chance(lead, result.Step) {
					result.Outcome = game.Lost
				}
				results = append(Results{result}, results...)
				if played < games {
					wasFair = wasFair || result.Step == best || math.Abs(chance(lead, result.Step)-0.5) <= 0.2
					continue
				}
				near += share((result.Step-best).Size() <= 1, pairs*games)
				takersWins += share(result.Outcome == game.Lost, pairs*games)
			}
			reached += share(wasFair, pairs)
		}
		t.Logf("with ratings %t: %.1f %% reach a fair step in ten games; of the next ten, %.1f %% are within one step "+
			"of the best, and the lower player wins %.1f %%", rated, 100*reached, 100*near, 100*takersWins)
		if reached < 0.8 || near < 0.8 || math.Abs(takersWins-0.5) > 0.1 {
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
