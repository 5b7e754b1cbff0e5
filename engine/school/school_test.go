package school

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"testing"

	"zarsiztavla/engine"
	"zarsiztavla/engine/coach"
	"zarsiztavla/engine/principle"
	"zarsiztavla/engine/review"
	"zarsiztavla/engine/search"
)

// eachQuestion visits the example and the questions of every lesson that has positions.
func eachQuestion(visit func(l Lesson, step int, q Question)) {
	for _, l := range Lessons() {
		for step := 0; step <= Questions && l.Name != Pick; step++ {
			visit(l, step, l.Question(step))
		}
	}
}

func TestEachLessonAndDrillHasAPlaceOfItsOwnInTheRecord(t *testing.T) {
	var record uint64
	claim := func(id ID) {
		if id > 63 || id.In(record) {
			t.Errorf("the ID %d is too large, or taken", id)
		}
		record |= id.Bit()
	}
	for _, c := range Chapters() {
		claim(c.Drill.ID)
		for _, l := range c.Lessons {
			claim(l.ID)
		}
	}
	for _, theme := range review.Themes() {
		name, _ := OnTheme(theme)
		if _, found := LessonNamed(name); !found {
			t.Errorf("%s has no lesson", theme)
		}
	}
}

func TestEachLessonHasEvidenceThatBearsItOut(t *testing.T) {
	docs := must(os.ReadFile("../../docs/school.md"))
	for _, l := range Lessons() {
		if l.Name != Pick && !regexp.MustCompile("\\| `"+string(l.Name)+"` \\|.*\\| (rule|idea) \\|").Match(docs) {
			t.Errorf("the docs do not bear out %s", l.Name)
		}
	}
}

func TestEachPositionShowsItsPrinciple(t *testing.T) {
	seen := map[engine.Position]bool{}
	eachQuestion(func(l Lesson, step int, q Question) {
		where := fmt.Sprint(l.Name, " ", step)
		if seen[q.Position] {
			t.Errorf("%s: another lesson has this position", where)
		}
		seen[q.Position] = true
		if len(q.Outcomes()) != len(q.Position.AppendTurns(nil)) {
			t.Fatalf("%s: not every turn has a score; run train school", where)
		}
		all := principle.All()
		i := slices.IndexFunc(all, func(pr principle.Principle) bool { return pr.Name == l.Name })
		following, defying := all[i].Sort(q.Position)
		if !slices.Contains(following, q.Answer) || len(defying) == 0 {
			t.Errorf("%s: the answer does not follow the principle, or no turn defies it", where)
		}
		if i := slices.IndexFunc(defying, q.PassedBy); i >= 0 {
			t.Errorf("%s: %v defies the principle, and passes", where, defying[i])
		}
		if best := q.Outcomes()[0]; best.Score > q.Outcome(q.Answer).Score+noise {
			t.Errorf("%s: %v is better than the answer", where, best)
		}
	})
}

// noise is the least difference between two scores that the tests take seriously.
const noise = 0.025

var everyLesson = flag.Bool("every-lesson", false, "search every position of the school, and not only a sample")

// deepScore is that of the best among some turns, at 20 times the usual effort. It searches from the position itself,
// and so checks the stored scores, which come from searches of the positions after each turn.
func deepScore(t *testing.T, searcher *search.Searcher, p engine.Position, only func(engine.Turn) bool) search.Result {
	t.Helper()
	usual := coach.Usual()
	searcher.Forget()
	best, err := searcher.Best(t.Context(), []engine.Position{p}, search.Limits{
		Nodes: 20 * usual.Nodes, SolverNodes: 20 * usual.SolverNodes, Stakes: engine.Stakes{Ruleset: Ruleset}, Only: only,
	})
	if err != nil {
		t.Fatal(err)
	}
	return best
}

func newSearcher() *search.Searcher { return search.New(search.Config{Memory: 4 * coach.Memory}) }

func TestEachAnswerHoldsAtTwentyTimesTheUsualEffort(t *testing.T) {
	eachQuestion(func(l Lesson, step int, q Question) {
		if sampled := l.ID%8 == 0 && step == 1; !sampled && !*everyLesson {
			return
		}
		t.Run(fmt.Sprint(l.Name, step), func(t *testing.T) {
			t.Parallel()
			searcher := newSearcher()
			answer := deepScore(t, searcher, q.Position, func(turn engine.Turn) bool { return turn == q.Answer })
			rival := deepScore(t, searcher, q.Position, func(turn engine.Turn) bool { return !q.PassedBy(turn) })
			if rival.Steady > answer.Steady-noise {
				t.Errorf("%v scores %.3f, and %v fails with %.3f", q.Answer, answer.Steady, rival.Turn, rival.Steady)
			}
		})
	})
}

func TestThePicksHoldAtTwentyTimesTheUsualEffort(t *testing.T) {
	if !*everyLesson {
		t.Skip("it takes -every-lesson")
	}
	searcher, starter := newSearcher(), map[engine.Number]float64{}
	for low := engine.Number(1); low < engine.MaxNumber; low++ {
		starter[low] = deepScore(t, searcher, must(engine.Start(engine.MaxNumber, low)), nil).Steady
	}
	for step := 1; step <= Questions; step++ {
		q := PickAt(step)
		score := func(own engine.Number) float64 {
			if own > q.Theirs {
				return starter[q.Theirs]
			}
			return 1 - starter[own]
		}
		for own := engine.Number(1); own.Valid(); own++ {
			if own != q.Theirs && !q.PassedBy(own) && score(own) >= score(q.Answer) {
				t.Errorf("against %v, %v fails, and the starter scores %v", q.Theirs, own, starter)
			}
		}
	}
}

func TestEachDrillCanBeWon(t *testing.T) {
	searcher := newSearcher()
	for i, c := range Chapters() {
		if i > 0 && !*everyLesson {
			break
		}
		if best := deepScore(t, searcher, c.Drill.Position(), nil); best.Steady < 0.85 || !c.Drill.Level.Valid() {
			t.Errorf("the drill of %s scores %.2f, against level %v", c.Name, best.Steady, c.Drill.Level)
		}
	}
}
