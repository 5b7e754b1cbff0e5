package engine

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
)

// randomGames calls check on every position of whole games of random turns.
func randomGames(games int, check func(p Position, random *rand.Rand)) {
	for seed := range uint64(games) {
		random := rand.New(rand.NewPCG(seed, 1))
		for p := DefaultStart(); !p.Over(); {
			check(p, random)
			turns := p.AppendTurns(nil)
			p = p.Play(turns[random.IntN(len(turns))])
		}
	}
}

// checkAgainstPlain compares the boards, their spelling, and that none repeats.
// The plain board counts checkers that are off, so it also proves 15 a side.
func checkAgainstPlain(t *testing.T, p Position) {
	t.Helper()
	want, turns := toPlain(p).successors(), p.AppendTurns(nil)
	for _, turn := range turns {
		next := toPlain(p.Play(turn))
		steps, ok := want[next]
		spelled := slices.EqualFunc(turn.Steps(), steps, func(s Step, plain plainStep) bool {
			return int(s.From) == plain.from && int(s.To) == max(0, plain.from-plain.number)
		})
		if !ok || !spelled {
			t.Fatalf("%v: %v is illegal, repeated or misspelt; the plain steps are %v", p, turn, steps)
		}
		delete(want, next)
	}
	if len(want) > 0 || len(turns) > MaxTurns {
		t.Fatalf("%v: %d turns are listed, and %d missed", p, len(turns), len(want))
	}
}

func TestTheGeneratorAgreesWithThePlainOne(t *testing.T) {
	randomGames(20, func(p Position, _ *rand.Rand) { checkAgainstPlain(t, p) })
	for _, known := range knownAnswers(t) {
		checkAgainstPlain(t, known.position)
	}
}

// Bearing off past opposing checkers is rare in random games, and is where
// two orders of steps most often differ.
func TestTheGeneratorAndDraftsAgreeInContestedBearOffs(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 1))
	for range 2000 {
		mine, theirs := at{}, at{Bar: 1}
		for range 1 + random.IntN(4) {
			mine[Point(1+random.IntN(8))]++
		}
		for range random.IntN(6) {
			if p := Point(1 + random.IntN(7)); mine[p] == 0 {
				theirs[p.Opposite()]++
			}
		}
		p := board(mine, theirs, Number(1+random.IntN(6)))
		checkAgainstPlain(t, p)
		checkDrafts(t, p)
	}
}

func TestNotationRoundTripsAndEveryListedTurnIsAccepted(t *testing.T) {
	randomGames(3, func(p Position, _ *rand.Rand) {
		if read, err := ParsePosition(p.String()); err != nil || read != p {
			t.Fatalf("%v is read as %v, %v", p, read, err)
		}
		for _, turn := range p.AppendTurns(nil) {
			if read, err := p.ParseTurn(turn.String()); err != nil || read != turn {
				t.Fatalf("%v: %v is read as %v, %v", p, turn, read, err)
			}
			if read, err := RestoreTurn(turn.String()); err != nil || read != turn {
				t.Fatalf("%v is restored as %v, %v", turn, read, err)
			}
		}
	})
}

func TestATypedTurnIsAcceptedExactlyWhenLegal(t *testing.T) {
	accepted, refused := 0, 0
	randomGames(10, func(p Position, random *rand.Rand) {
		listed, plain := p.AppendTurns(nil), toPlain(p)
		for range 10 {
			own := int(listed[random.IntN(len(listed))].Number())
			near := func() int { // a point with a checker, or one step on from it
				for {
					if from := 1 + random.IntN(25); plain.mine[from] > 0 {
						return max(1, from-random.IntN(2)*plain.other)
					}
				}
			}
			a, b := plainStep{near(), own}, plainStep{near(), plain.other}
			typed := fmt.Sprintf("%d%d: %d/%d %d/%d",
				own, plain.other, a.from, max(0, a.from-own), b.from, max(0, b.from-b.number))
			plays := plain.plays(own, plain.other)
			i := slices.IndexFunc(plays, func(play plainPlay) bool {
				return len(play.steps) == 2 && (sameSteps(play.steps, a, b) || sameSteps(play.steps, b, a))
			})
			turn, err := p.ParseTurn(typed)
			if (err == nil) != (i >= 0) {
				t.Fatalf("%v: %q gives %v, %v", p, typed, turn, err)
			}
			if err != nil {
				refused++
				continue
			}
			accepted++
			if !slices.Contains(listed, turn) || toPlain(p.Play(turn).Flipped()).plainBoard != plays[i].board {
				t.Fatalf("%v: %q becomes %v", p, typed, turn)
			}
		}
	})
	if accepted < 500 || refused < 500 {
		t.Errorf("only %d accepted and %d refused", accepted, refused)
	}
}

func sameSteps(steps []plainStep, first, second plainStep) bool {
	return slices.EqualFunc(steps, []plainStep{first, second}, func(x, y plainStep) bool {
		return x.from == y.from && max(0, x.from-x.number) == max(0, y.from-y.number)
	})
}

// checkDrafts walks every draft: none is a dead end, and they end in exactly
// the listed turns.
func checkDrafts(t *testing.T, p Position) {
	t.Helper()
	got, want := map[Turn]bool{}, map[Turn]bool{}
	var walk func(d Draft, written string)
	walk = func(d Draft, written string) {
		next := d.Next(nil)
		for _, e := range next {
			s, _ := e.Last()
			walk(e, fmt.Sprintf("%s %d/%d", written, s.From, s.To))
		}
		if len(next) > 0 {
			return
		}
		turn, err := p.ParseTurn(written)
		if err != nil || (!d.Board().Over() && p.Play(turn) != d.Board().Flipped()) {
			t.Fatalf("%v: %q is read as %v, %v", p, written, turn, err)
		}
		got[turn] = true
	}
	for own := range MaxNumber + 2 {
		if d, err := p.Draft(own); err == nil {
			walk(d, fmt.Sprintf("%v%v:", own, p.other))
		}
	}
	for _, turn := range p.AppendTurns(nil) {
		want[turn] = true
	}
	if !maps.Equal(got, want) {
		t.Fatalf("%v: drafts reach %v, want %v", p, got, want)
	}
}

func TestDraftsReachEveryLegalTurnAndNoOther(t *testing.T) {
	randomGames(2, func(p Position, _ *rand.Rand) { checkDrafts(t, p) })
}

func TestABlotIsExposedExactlyWhenSomeLegalReplyHitsIt(t *testing.T) {
	randomGames(60, func(p Position, _ *rand.Rand) {
		var want []Point
		for _, reply := range p.Flipped().AppendTurns(nil) {
			for _, s := range reply.Steps() {
				if s.Hit {
					want = append(want, s.To.Opposite())
				}
			}
		}
		slices.Sort(want)
		slices.Reverse(want)
		if got := exposedBlots(p); !slices.Equal(got, slices.Compact(want)) {
			t.Fatalf("%v exposes %v, want %v", p, got, want)
		}
	})
}
