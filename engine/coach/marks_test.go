package coach

import (
	"flag"
	"math"
	"testing"

	"zarsiztavla/engine"
	"zarsiztavla/engine/review"
	"zarsiztavla/engine/search"
)

var (
	markedGames = flag.Int("marked", 12, "how many games BenchmarkMarks reviews, at about 30 s each")
	firstSeed   = flag.Int("first", 200, "the seed of the first of those games")
)

// deepTimes is how many times even effort the deep judge takes.
const deepTimes = 20

// markFaults counts the marks that differ from the deep judge's.
type markFaults struct{ wrong, missed, unfair float64 }

func (f *markFaults) add(given, deep review.Mark) {
	if given == deep {
		return
	}
	f.wrong++
	if given == review.Sound {
		f.missed++
	} else if deep == review.Sound {
		f.unfair++
	}
}

// BenchmarkMarks reviews whole games by the coach and by even effort. Only a turn that the two mark differently can
// make one of them more often right, so the deep judge is asked about those alone.
func BenchmarkMarks(b *testing.B) {
	judge := New(search.Config{Memory: Memory}, Usual())
	var own, even markFaults
	var turns, disputed, decided float64
	for b.Loop() {
		for seed := *firstSeed; seed < *firstSeed+*markedGames; seed++ {
			g := playGame(b.Context(), seed)
			for ply := range g.turns {
				turns++
				line, played := g.through(ply).last()
				ownMark := must(judge.For(g.stakes).Judge(b.Context(), line, played, engine.Turn{})).Mark()
				evenMark := judgeEvenly(b.Context(), judge.searcher, g.through(ply), 1).Mark()
				if ownMark == evenMark {
					continue
				}
				deepMark := judgeEvenly(b.Context(), judge.searcher, g.through(ply), deepTimes).Mark()
				own.add(ownMark, deepMark)
				even.add(evenMark, deepMark)
				disputed++
				if deepMark == ownMark || deepMark == evenMark {
					decided++
				}
			}
		}
	}
	b.ReportMetric(turns, "turns")
	b.ReportMetric(disputed, "disputed")
	for name, f := range map[string]markFaults{"coach": own, "even": even} {
		b.ReportMetric(f.wrong, name+"-wrong")
		b.ReportMetric(f.missed, name+"-missed")
		b.ReportMetric(f.unfair, name+"-false")
	}
	b.ReportMetric(100*(own.wrong-even.wrong)/turns, "%more-wrong")
	b.ReportMetric(100*math.Sqrt(decided)/turns, "%standard-error")
}

func TestTheReviewAgreesWithEachOptionOfTheBoardInPlayedGames(t *testing.T) {
	g := playGame(t.Context(), 1)
	c := quick().For(g.stakes)
	for i := 2; i < len(g.turns); i += len(g.turns) / 8 {
		line, played := g.through(i).last()
		options := must(c.Options(t.Context(), line))
		best := options[0]
		for _, o := range options {
			v := must(c.Judge(t.Context(), line, o.Turn, engine.Turn{}))
			if v.After != o.Expected || rounded(v.Before()) != best.Expected || v.Loss > 0 && v.Best != best.Turn {
				t.Errorf("turn %d: the board has %+v, and the review of %v is %+v", i, options, o.Turn, v)
			}
		}
		v := must(c.Judge(t.Context(), line, played, engine.Turn{}))
		if v.Loss > 0 && (v.Best != best.Turn || rounded(v.Before()) != best.Expected) {
			t.Errorf("turn %d: the board has %+v, and the review of %v is %+v", i, options, played, v)
		}
	}
}
