package engine

import (
	"slices"
	"testing"
	"time"
	"unsafe"
)

func TestTurnsAgreeWithGNUBackgammon(t *testing.T) {
	for _, known := range knownAnswers(t) {
		var got []string
		for _, turn := range known.position.AppendTurns(nil) {
			got = append(got, known.position.Play(turn).String())
		}
		slices.Sort(got)
		if !slices.Equal(got, known.next) {
			t.Fatalf("%v:\n got %v\nwant %v", known.position, got, known.next)
		}
	}
}

func TestPerftMatchesTheKnownCounts(t *testing.T) {
	for other, counts := range map[Number][]uint64{
		1: {1, 63, 4438, 385055},
		2: {1, 72, 4924, 440333},
		3: {1, 73, 4976, 441561},
		4: {1, 72, 4932, 428859},
		5: {1, 41, 2938, 235395, 20957108},
		6: {1, 59, 4255, 366507},
	} {
		p, err := Start(other%MaxNumber+1, other)
		if err != nil {
			t.Fatal(err)
		}
		for depth, want := range counts {
			if got := Perft(p, depth); got != want {
				t.Errorf("%v at depth %d: %d, want %d", p, depth, got, want)
			}
		}
	}
}

func TestListingAndPlayingTurnsAllocatesNothing(t *testing.T) {
	p, room := DefaultStart(), make([]Turn, 0, 2*MaxTurns)
	if allocs := testing.AllocsPerRun(10, func() { perft(p, 2, room) }); allocs != 0 {
		t.Errorf("%v allocations", allocs)
	}
	if size := unsafe.Sizeof(p); size > 36 {
		t.Errorf("a position takes %d bytes", size)
	}
}

func TestAFinishedGameHasNoTurns(t *testing.T) {
	won := board(at{6: 2}, at{}, 3)
	for _, p := range []Position{won, won.Flipped()} {
		if turns := p.AppendTurns(nil); len(turns) != 0 {
			t.Errorf("%v lists %v", p, turns)
		}
	}
}

// BenchmarkPerft reports how many times faster the generator is than the plain
// one. Both list, without playing, the turns of the last ply.
func BenchmarkPerft(b *testing.B) {
	const depth = 3
	p := DefaultStart()
	var fast, plain time.Duration
	var count uint64
	for b.Loop() {
		begun := time.Now()
		count = Perft(p, depth)
		between := time.Now()
		if want := plainPerft(toPlain(p), depth); count != want {
			b.Fatalf("counted %d, want %d", count, want)
		}
		fast, plain = fast+between.Sub(begun), plain+time.Since(between)
	}
	millions := float64(count) * float64(b.N) / 1e6
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(millions/fast.Seconds(), "Mturns/s")
	b.ReportMetric(millions/plain.Seconds(), "plain-Mturns/s")
	b.ReportMetric(plain.Seconds()/fast.Seconds(), "times-faster")
}
