package engine

import (
	"errors"
	"strings"
	"testing"

	"zarsiztavla/engine/internal/fuzzing"
)

func TestTheStartHasItsWellKnownID(t *testing.T) {
	p := DefaultStart()
	if got := p.String(); got != "4HPwATDgc/ABMA:65" || p.Pips() != 167 {
		t.Errorf("%s with %d pips", got, p.Pips())
	}
}

func TestCheckersOnTheBarAreReadForTheRightSide(t *testing.T) {
	// Bit 24 is the bar of the player not on move. That leaves the mover's
	// points in bits 26 to 49, and the mover's bar from bit 50.
	p, err := ParsePosition("AAAAAQAADAAAAA:21")
	if err != nil {
		t.Fatal(err)
	}
	if mine, theirs := p.Checkers(Bar), p.Flipped().Checkers(Bar); mine != 2 || theirs != 1 {
		t.Errorf("the mover has %d on the bar and the opponent %d, want 2 and 1", mine, theirs)
	}
}

func TestABadPositionIsRefusedWithItsCause(t *testing.T) {
	for text, want := range map[string]error{
		"":                   ErrPositionSyntax,
		"4HPwATDgc/ABMA":     ErrPositionSyntax,
		"4HPwATDgc/ABM:65":   ErrPositionSyntax,
		"4HPwATDgc/ABMA:654": ErrPositionSyntax,
		"4HPwATDgc/ABMA:66":  ErrSameNumber,
		"4HPwATDgc/ABMA:70":  ErrNumberRange,
		"4HPwATDgc/ABMB:65":  ErrStrayBits,
		"AAAAAAAAAAAAgA:65":  ErrStrayBits,
		"//8AAAAAAAAAAA:65":  ErrTooManyCheckers,
		"AAAA/v8BAAAAAA:65":  ErrTooManyCheckers,

		board(at{20: 1}, at{5: 2}, 1).String(): ErrSharedPoint,
	} {
		if _, err := ParsePosition(text); !errors.Is(err, want) {
			t.Errorf("%q: %v, want %v", text, err, want)
		}
	}
}

func FuzzParsePosition(f *testing.F) {
	for _, known := range knownAnswers(f)[:20] {
		f.Add(known.position.String())
	}
	f.Fuzz(func(t *testing.T, text string) {
		fuzzing.Slow(t, text, func(long string) { _, _ = ParsePosition(long) })
		p, err := ParsePosition(text)
		if err != nil {
			return
		}
		if p.String() != strings.TrimSpace(text) {
			t.Fatalf("%q is written back as %v", text, p)
		}
		checkAgainstPlain(t, p)
	})
}
