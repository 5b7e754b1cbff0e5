package engine

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestADraftNamesTheRuleBehindEachMoveThatItRefuses(t *testing.T) {
	for _, c := range []struct {
		mine, theirs at
		own, other   Number
		move         string
		rule         error
	}{
		{at{24: 2, 13: 2}, at{6: 2}, 5, 3, "24/19", ErrClosedPoint},
		{at{24: 2, 13: 2}, at{6: 2, 4: 2}, 5, 3, "24/16", ErrClosedBetween},
		{at{Bar: 1, 13: 2}, at{6: 2}, 5, 3, "13/8", ErrEnterFirst},
		{at{13: 2, 3: 1}, at{6: 2}, 5, 3, "3/off", ErrNotAllHome},
		{at{6: 3, 2: 1}, at{6: 2}, 5, 3, "2/off", ErrHigherChecker},
		{at{24: 1}, at{9: 2}, 5, 3, "24/21", ErrPlayLarger},
		{at{24: 1, 7: 1}, at{6: 2, 9: 2}, 5, 3, "7/4", ErrPlayBoth},
	} {
		d, _ := board(c.mine, c.theirs, c.other).Draft(c.own)
		refusals := d.Forbidden(d.Next(nil), nil)
		i := slices.IndexFunc(refusals, func(f Forbidden) bool { return Step{From: f.From, To: f.To}.String() == c.move })
		if i < 0 || !errors.Is(refusals[i].Rule, c.rule) {
			t.Errorf("%v: got %v, want %s refused with %q", d.Board(), refusals, c.move, c.rule)
		}
	}
}

func TestANumberIsBlamedOnlyForABlotThatAnotherWouldSave(t *testing.T) {
	lesson, _ := ParsePosition("4HPwESDgc/ABMA:26")
	turn, err := lesson.ParseTurn("46: 13/9* 13/7")
	if err != nil {
		t.Fatal(err)
	}
	exposed, byOwn := lesson.Play(turn).Flipped().Exposure()
	if !slices.Contains(exposed, 7) || slices.Contains(byOwn, 7) {
		t.Errorf("%v are exposed, and the 4 is blamed for %v", exposed, byOwn)
	}
	d, _ := board(at{20: 1, 12: 1, 4: 1}, at{24: 1}, 1).Draft(5)
	if _, byOwn := d.Board().Exposure(); !slices.Equal(byOwn, []Point{12}) {
		t.Errorf("the 5 is blamed for %v", byOwn)
	}
	randomGames(20, func(p Position, _ *rand.Rand) {
		_, byOwn := p.Exposure()
		for _, blot := range byOwn {
			saved := false
			left := p
			for left.own = 1; left.own.Valid(); left.own++ {
				saved = saved || left.own != p.other && !slices.Contains(exposedBlots(left), blot)
			}
			if !saved {
				t.Fatalf("in %v, the blot on %v is hit whatever is left", p, blot)
			}
		}
	})
}

func TestWhichBlotsAreExposedDependsOnTheNumberLeft(t *testing.T) {
	// Their last checker is on our 1: 11 from the blot on 12, and 3 from that on 4.
	p := board(at{20: 1, 12: 1, 4: 1}, at{24: 1}, 1)
	for own, want := range map[Number][]Point{2: {4}, 4: {4}, 5: {12, 4}, 6: {12, 4}} {
		if d, _ := p.Draft(own); !slices.Equal(exposedBlots(d.Board()), want) {
			t.Errorf("leaving %v exposes %v, want %v", own, exposedBlots(d.Board()), want)
		}
	}
	shut := board(at{12: 1, 6: 2, 5: 2, 4: 2, 3: 2, 2: 2, 1: 2}, at{Bar: 1, 14: 1}, 1)
	if got := exposedBlots(shut); len(got) != 0 {
		t.Errorf("an opponent who cannot enter hits %v", got)
	}
}
