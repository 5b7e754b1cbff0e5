package search

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"zarsiztavla/engine"
)

// evenBearOff has 15 checkers a side, on the same points.
const evenBearOff = "2+4OAADb7g4AAA:21"

// patient never runs out of time.
func patient() (*Searcher, Limits) {
	return New(Config{Now: func() time.Time { return time.Time{} }}), Limits{Time: time.Second}
}

// knownWins gives each position of the file with the positions that win.
func knownWins(t *testing.T) (lines [][]string) {
	file, err := os.ReadFile("testdata/bearoff-wins.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(file)) {
		lines = append(lines, strings.Fields(line))
	}
	if len(lines) != 100 {
		t.Fatalf("the file has %d lines", len(lines))
	}
	return lines
}

func TestEveryKnownBearOffIsWon(t *testing.T) {
	t.Parallel()
	s, limits := patient()
	for _, line := range knownWins(t) {
		p := position(t, line[0])
		got := best(t, s, []engine.Position{p}, limits)
		if got.Expected != 1 || !slices.Contains(line[1:], p.Play(got.Turn).String()) {
			t.Errorf("%v: got %+v", p, got)
		}
	}
}

func TestTheOpponentLosesAfterTheKnownWinsAndOnlyThose(t *testing.T) {
	t.Parallel()
	s, limits := patient()
	limits.Nodes = 1
	for _, line := range knownWins(t)[:40] {
		p := position(t, line[0])
		for _, turn := range p.AppendTurns(nil) {
			want := 1.0
			if slices.Contains(line[1:], p.Play(turn).String()) {
				want = 0
			}
			if got := best(t, s, []engine.Position{p.Play(turn)}, limits); got.Expected != want {
				t.Errorf("after %v in %v: got %+v, want %v", turn, p, got, want)
			}
		}
	}
}

func TestTheSolverPlaysByTheEnginesRules(t *testing.T) {
	for _, line := range knownWins(t) {
		for p, ply := position(t, line[0]), 0; !p.Over(); ply++ {
			turns := p.AppendTurns(nil)
			_, held := p.Pair()
			var want, got [engine.MaxNumber + 1][]home
			for _, turn := range turns {
				own := turn.Number()
				want[own], got[own] = append(want[own], homeOf(p.Play(turn).Flipped())), homeOf(p).appendPlays(nil, own, held)
			}
			for own := range want {
				slices.Sort(want[own])
				if slices.Sort(got[own]); !slices.Equal(slices.Compact(got[own]), want[own]) {
					t.Fatalf("%v with %d: got %x, want %x", p, own, got[own], want[own])
				}
			}
			p = p.Play(turns[ply*7%len(turns)])
		}
	}
}

func TestWithTooLittleTimeTheSearchAnswersAndTheSolverLearnsNothingFalse(t *testing.T) {
	t.Parallel()
	var clock ticking
	lines := knownWins(t)
	s, line := New(Config{Now: clock.now}), lines[len(lines)-1]
	p := position(t, line[0])
	for tries := 0; ; tries++ {
		got := best(t, s, []engine.Position{p}, Limits{Time: 40 * time.Millisecond})
		if got.depth > 0 && got.Expected > 0 && got.Expected < 1 {
			continue
		}
		if tries == 0 || got.Expected != 1 || !slices.Contains(line[1:], p.Play(got.Turn).String()) {
			t.Errorf("after %d tries: got %+v", tries, got)
		}
		return
	}
}
