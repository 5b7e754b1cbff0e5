package coach

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"testing"

	"zarsiztavla/engine"
	"zarsiztavla/engine/review"
	"zarsiztavla/engine/search"
)

func usual() *Coach { return New(search.Config{Memory: Memory}, Usual()) }

func explained(t *testing.T, judge *Coach, position, typed string) review.Explanation {
	t.Helper()
	game := alone(position)
	turn := must(game[0].ParseTurn(typed))
	e := must(judge.Explain(t.Context(), game, turn, must(judge.Judge(t.Context(), game, turn, engine.Turn{}))))
	if !e.Fits(game[0]) {
		t.Errorf("%s in %s: %+v does not fit", typed, position, e)
	}
	return e
}

func TestTheBestTurnHasOneLineAndNoReason(t *testing.T) {
	e := explained(t, quick(), "qAAAkCoAAAAAAA:26", "16: 6/off 1/off")
	if len(e.Line) > 0 || e.Reason.Given() || len(e.BestLine) < 3 {
		t.Errorf("%+v", e)
	}
}

func TestEnteringIsNoReasonWhereTheOtherLineHasNobodyOnTheBar(t *testing.T) {
	start := must(engine.Start(5, 1))
	p := start.Play(must(start.ParseTurn("41: 13/9 6/5")))
	line := func(first, reply string) []engine.Turn {
		turn := must(p.ParseTurn(first))
		return []engine.Turn{turn, must(p.Play(turn).ParseTurn(reply))}
	}
	played, best := line("54: 24/20* 20/15", "45: bar/20 24/20"), line("34: 8/4 8/5", "53: 9/4 6/3")
	e := review.Explanation{Line: played, BestLine: best}
	var codes []review.Code
	for _, c := range suspects(p, e) {
		codes = append(codes, c.Code())
	}
	if want := []review.Code{"allows-point", "allows-points"}; !slices.Equal(codes, want) {
		t.Errorf("the suspects are %v, want %v", codes, want)
	}
}

func TestAnExplanationFitsItsPositionAndDoesNotDependOnWhatWasAskedBefore(t *testing.T) {
	g, judge, given := playGame(t.Context(), 3), quick(), 0
	g = g.through(39)
	for ply, v := range g.reviewed(t.Context(), judge) {
		if v.Mark() == review.Sound {
			continue
		}
		game, turn := g.through(ply).last()
		e := must(judge.For(g.stakes).Explain(t.Context(), game, turn, v))
		fresh := must(quick().For(g.stakes).Explain(t.Context(), game, turn, v))
		if !e.Fits(game[ply]) || e.Line[0] != turn || e.BestLine[0] != v.Best || !reflect.DeepEqual(e, fresh) {
			t.Errorf("turn %d has %+v, and afresh %+v", ply, e, fresh)
		}
		given += len(e.Reason.Causes)
	}
	if given == 0 {
		t.Error("no deed was ever the reason")
	}
}

// checkingShare is for trying a reason again with ten times the effort of the search that first tried it.
const checkingShare = 10 * provingShare

// BenchmarkReasons explains each marked turn in some games that were not used in tuning. It reports the percentage that
// have a deed for their reason and that have the number alone. Each fourth deed is tried again by far longer searches.
func BenchmarkReasons(b *testing.B) {
	judge, codes := usual(), map[review.Code]int{}
	var marked, deeds, numbers, large, largeDeeds, checked, givesBack, givesThird float64
	for b.Loop() {
		for seed := 200; seed < 200+2*len(pairings); seed++ {
			g := playGame(b.Context(), seed)
			for ply, v := range g.reviewed(b.Context(), judge) {
				if v.Mark() == review.Sound {
					continue
				}
				game, turn := g.through(ply).last()
				e := must(judge.For(g.stakes).Explain(b.Context(), game, turn, v))
				hasDeed := len(e.Reason.Causes) > 0
				codes[e.Reason.Code()]++
				marked, deeds, numbers = marked+1, deeds+count(hasDeed), numbers+count(!hasDeed && e.Reason.Number)
				large, largeDeeds = large+count(v.Loss >= 0.1), largeDeeds+count(v.Loss >= 0.1 && hasDeed)
				if hasDeed && int(deeds)%4 == 0 {
					q := must(judge.For(g.stakes).inquire(b.Context(), game, e, v.Loss, checkingShare))
					part := must(q.givenBack(b.Context(), suspect{causes: e.Reason.Causes}))
					if part < enough {
						part = must(q.givenBack(b.Context(), suspect{causes: e.Reason.Causes, patience: 2}))
					}
					checked, givesBack, givesThird = checked+1, givesBack+count(part >= enough), givesThird+count(part >= 1.0/3)
				}
			}
		}
	}
	for _, code := range slices.Sorted(maps.Keys(codes)) {
		fmt.Printf("%q: %d\n", code, codes[code])
	}
	for unit, value := range map[string]float64{
		"marked": marked, "%deed": 100 * deeds / marked, "%number": 100 * numbers / marked,
		"losing-0.1": large, "%deed-of-those": 100 * largeDeeds / large,
		"checked": checked, "%give-back-half": 100 * givesBack / checked, "%give-back-a-third": 100 * givesThird / checked,
	} {
		b.ReportMetric(value, unit)
	}
}

func count(happened bool) float64 {
	if happened {
		return 1
	}
	return 0
}
