package coach

import (
	"math"
	"testing"

	"zarsiztavla/engine"
	"zarsiztavla/engine/review"
	"zarsiztavla/engine/search"
)

// faults sums up how verdicts differ from the deep judge's. Each sum is weighted, and so is for all turns played.
type faults struct {
	turns, missed, unfair, wrong, lossError, scoreError float64
	// wrongSamples is not weighted.
	wrongSamples int
	// stakes and accuracyShift are weighted also by what was at stake, as a player's accuracy is.
	stakes, accuracyShift float64
}

func (f *faults) add(s sample, v review.Verdict) {
	weight, deep := float64(s.weight), s.verdict
	f.turns += weight
	f.lossError += weight * math.Abs(v.Loss-deep.Loss)
	f.scoreError += weight * math.Abs(v.After-deep.After)
	stake := weight * max(4*deep.Before()*(1-deep.Before()), deep.Loss)
	f.stakes += stake
	f.accuracyShift += stake * (review.Review{v}.Tally(0).Accuracy - review.Review{deep}.Tally(0).Accuracy)
	if v.Mark() == deep.Mark() {
		return
	}
	f.wrong, f.wrongSamples = f.wrong+weight, f.wrongSamples+1
	if v.Mark() == review.Sound {
		f.missed += weight
	} else if deep.Mark() == review.Sound {
		f.unfair += weight
	}
}

// BenchmarkMarks compares the coach, and even effort, with the deep judge. With -remake it first runs that judge.
func BenchmarkMarks(b *testing.B) {
	if *remake > 0 {
		if err := writeReference(b.Context(), *remake); err != nil {
			b.Fatal(err)
		}
	}
	samples, judge := readReference(b), New(search.Config{Memory: Memory}, Usual())
	b.Run("coach", func(b *testing.B) {
		reportFaults(b, samples, func(g playedGame) review.Verdict {
			line, turn := g.last()
			return must(judge.For(g.stakes).Judge(b.Context(), line, turn, engine.Turn{}))
		})
	})
	b.Run("even", func(b *testing.B) {
		reportFaults(b, samples, func(g playedGame) review.Verdict { return judgeEvenly(b.Context(), judge.searcher, g, 1) })
	})
}

func reportFaults(b *testing.B, samples []sample, judge func(playedGame) review.Verdict) {
	b.Helper()
	var f faults
	for b.Loop() {
		f = faults{}
		for _, s := range samples {
			f.add(s, judge(s.playedGame))
		}
	}
	b.ReportMetric(float64(f.wrongSamples), "wrong-samples")
	b.ReportMetric(100*f.wrong/f.turns, "%wrong")
	b.ReportMetric(100*f.missed/f.turns, "%missed")
	b.ReportMetric(100*f.unfair/f.turns, "%false")
	b.ReportMetric(f.lossError/f.turns, "loss-error")
	b.ReportMetric(f.scoreError/f.turns, "score-error")
	b.ReportMetric(100*f.accuracyShift/f.stakes, "accuracy-shift")
}

// The reference is mostly of sharp positions, in which the effort differs most from one turn to another.
func TestTheReviewAgreesWithEachOptionOfTheBoardInPlayedGames(t *testing.T) {
	judge, samples := quick(), readReference(t)
	for i := 0; i < len(samples); i += len(samples) / 8 {
		c := judge.For(samples[i].stakes)
		line, played := samples[i].last()
		options := must(c.Options(t.Context(), line))
		best := options[0]
		for _, o := range options {
			v := must(c.Judge(t.Context(), line, o.Turn, engine.Turn{}))
			if v.After != o.Expected || thousandths(v.Before()) != best.Expected || v.Loss > 0 && v.Best != best.Turn {
				t.Errorf("sample %d: the board has %+v, and the review of %v is %+v", i, options, o.Turn, v)
			}
		}
		v := must(c.Judge(t.Context(), line, played, engine.Turn{}))
		if v.Loss > 0 && (v.Best != best.Turn || thousandths(v.Before()) != best.Expected) {
			t.Errorf("sample %d: the board has %+v, and the review of %v is %+v", i, options, played, v)
		}
	}
}
