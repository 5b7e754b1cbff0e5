//go:build unix

package coach

import (
	"math"
	"syscall"
	"testing"
	"time"

	"zarsiztavla/engine/review"
	"zarsiztavla/engine/search"
)

// cpuTime is how long the process has run on a processor. Unlike the clock, it does not count waiting for one.
func cpuTime(b *testing.B) time.Duration {
	b.Helper()
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkReview reviews a whole game of each pairing, by the coach and by even effort in turn. It reports the
// processor time of each, and how far the players' accuracies differ between the two, in percentage points.
func BenchmarkReview(b *testing.B) {
	judge, searcher := New(search.Config{Memory: Memory}, Usual()), search.New(search.Config{Memory: Memory})
	var ownTime, evenTime time.Duration
	var reviewed, turns, shift, distance float64
	for b.Loop() {
		for seed := range pairings {
			g := playGame(b.Context(), seed)
			var even review.Review
			start := cpuTime(b)
			own := g.reviewed(b.Context(), judge)
			between := cpuTime(b)
			for ply := range g.turns {
				even = append(even, judgeEvenly(b.Context(), searcher, g.through(ply), 1))
			}
			ownTime, evenTime = ownTime+between-start, evenTime+cpuTime(b)-between
			reviewed, turns = reviewed+1, turns+float64(len(g.turns))
			for player := range 2 {
				miss := 100 * (own.Tally(player).Accuracy() - even.Tally(player).Accuracy())
				shift, distance = shift+miss/2, distance+math.Abs(miss)/2
			}
		}
	}
	b.ReportMetric(turns/reviewed, "turns/game")
	b.ReportMetric(reviewed/ownTime.Minutes(), "games/minute")
	b.ReportMetric(reviewed/evenTime.Minutes(), "even-games/minute")
	b.ReportMetric(evenTime.Seconds()/ownTime.Seconds(), "times")
	b.ReportMetric(shift/reviewed, "accuracy-shift")
	b.ReportMetric(distance/reviewed, "accuracy-distance")
}
