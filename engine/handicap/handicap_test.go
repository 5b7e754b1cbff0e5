package handicap

import (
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
