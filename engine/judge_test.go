package engine

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"zarsiztavla/engine/internal/fuzzing"
)

func TestATurnIsReadAsPeopleTypeIt(t *testing.T) {
	for _, typed := range []string{
		"65: 24/18 18/13", "65:24/18 18/13", "  6 5 :  24 / 18\t18 / 13 ", "65: 18/13 24/18",
		"65: 24/18, 18/13", "65: 24/18,18/13", "65: 24-18 18-13", "65: 24/18/13", "65: 24/13",
		"6-5: 24/13", "56: 24/13", "65 24/13", "6–5:\u00a024–13",
	} {
		turn, err := DefaultStart().ParseTurn(typed)
		if err != nil || turn.String() != "65: 24/18 18/13" {
			t.Errorf("%q: %v, %v", typed, turn, err)
		}
	}
}

// far is an opponent who is in nobody's way.
var far = at{Bar: 1}

func TestLegalTurnsTakeTheirWrittenSpelling(t *testing.T) {
	for _, c := range []struct {
		name        string
		position    Position
		typed, want string
	}{
		{"the highest start comes first", DefaultStart(), "35: 6/3 8/3", "35: 8/3 6/3"},
		{"from one point the larger number comes first", DefaultStart(), "25: 13/11 13/8", "25: 13/8 13/11"},
		{"25 is the bar", board(at{Bar: 1, 13: 1}, far, 5), "35: 13/8 25/22", "35: bar/22 13/8"},
		{"the entered checker may go on", board(at{Bar: 1, 13: 1}, far, 5), "35: BAR/17", "35: bar/20 20/17"},
		{"one enters and the other number is lost", board(at{Bar: 2, 13: 1}, at{5: 2}, 5), "35: bar/22", "35: bar/22"},
		{"0 is off", board(at{3: 2, 2: 1}, far, 2), "32: 3/0 2/OFF", "32: 3/off 2/off"},
		{"two from one point", board(at{3: 3}, far, 5), "65: 3/off(2)", "65: 3/off 3/off"},
		{"coming home lets the next number bear off", board(at{8: 1, 3: 1}, far, 3), "23: 3/off 8/6", "23: 8/6 3/off"},
		{"a hit need not be marked", board(at{13: 2}, at{17: 1}, 5), "15: 13/8 13/12", "15: 13/8* 13/12"},
		{"only the first to land hits", board(at{13: 1, 9: 1}, at{17: 1}, 5), "15: 9/8* 13/8", "15: 13/8* 9/8"},
		{"a hit between is kept", board(at{24: 1}, at{6: 1}, 5), "65: 24/19/13", "65: 24/19* 19/13"},
		{"a hit between is not invented", board(at{24: 1}, at{6: 1}, 5), "65: 24/18/13", "65: 24/18 18/13"},
		{"the only open route may hit", board(at{24: 1}, at{6: 1, 7: 2}, 5), "65: 24/13", "65: 24/19* 19/13"},
		{"a hit at the end leaves one meaning", board(at{24: 1}, at{12: 1}, 5), "65: 24/13", "65: 24/18 18/13*"},
		{"a blocking number may be chosen", board(at{Bar: 1}, at{6: 2, 5: 2}, 5), "65: Pass", "65: pass"},
		{"gele is a pass", board(at{Bar: 1}, at{6: 2, 5: 2}, 5), "65: gele", "65: pass"},
		{"the last checker plays both numbers", board(at{5: 1}, far, 1), "61: 5/off", "61: 5/4 4/off"},
		{"the last checker hits on its way", board(at{5: 1}, at{21: 1}, 1), "61: 5/off", "61: 5/4* 4/off"},
		{"the last checker leaves a number over", board(at{2: 1}, far, 4), "64: 2/off", "64: 2/off"},
	} {
		t.Run(c.name, func(t *testing.T) {
			turn, err := c.position.ParseTurn(c.typed)
			if err != nil || turn.String() != c.want {
				t.Errorf("%v, %v; want %s", turn, err, c.want)
			}
		})
	}
}

func TestARefusalNamesItsRule(t *testing.T) {
	start := DefaultStart()
	for _, c := range []struct {
		name     string
		position Position
		typed    string
		want     error
	}{
		{"nothing", start, "", ErrSyntax},
		{"no pair", start, "24/18 18/13", ErrSyntax},
		{"words", start, "65: run", ErrSyntax},
		{"no such point", start, "65: 26/20", ErrSyntax},
		{"back from off", start, "65: off/6", ErrSyntax},
		{"too long", start, "65: 24/13" + strings.Repeat(" ", maxTurnBytes), ErrSyntax},
		{"seven", start, "75: 13/6 13/8", ErrNumberRange},
		{"the opponent's number", start, "55: 13/8 13/8", ErrSameNumber},
		{"both numbers changed", start, "31: 8/5 6/5", ErrWrongPair},
		{"three steps", start, "65: 24/18/13/8", ErrTooManySteps},
		{"one number twice", start, "65: 13/8 13/8", ErrDistance},
		{"backwards", start, "65: 13/18 13/7", ErrDistance},
		{"an empty point", start, "65: 20/14 13/8", ErrNoChecker},
		{"a closed point", start, "65: 24/19 24/18", ErrClosedPoint},
		{"both points between closed", board(at{24: 1, 13: 2}, at{6: 2, 7: 2}, 5), "65: 24/13", ErrClosedBetween},
		{"the end of both routes closed", board(at{24: 1, 10: 2}, at{12: 2}, 5), "65: 24/13", ErrClosedPoint},
		{"a pass with a move", start, "65: pass", ErrMustMove},
		{"one number of two", start, "65: 13/8", ErrPlayBoth},
		{"one number where the other order plays both", board(at{24: 1, 8: 1}, at{6: 2, 22: 2}, 5), "65: 8/2", ErrPlayBoth},
		{"the smaller of two", board(at{24: 1}, at{12: 2}, 5), "65: 24/19", ErrPlayLarger},
		{"moving with one on the bar", board(at{Bar: 1, 13: 2}, far, 5), "65: 13/7 13/8", ErrEnterFirst},
		{"moving with a second on the bar", board(at{Bar: 2, 13: 2}, far, 5), "65: bar/19 13/8", ErrEnterFirst},
		{"stopping after entering", board(at{Bar: 1, 13: 2}, far, 5), "65: bar/19", ErrPlayBoth},
		{"bearing off too soon", board(at{13: 1, 5: 2}, far, 5), "15: 13/12 5/off", ErrNotAllHome},
		{"bearing off from below the highest", board(at{5: 2, 3: 1}, far, 1), "61: 3/off 5/4", ErrHigherChecker},
		{"routes that differ by a hit", board(at{24: 1}, at{6: 1}, 5), "65: 24/13", ErrTwoRoutes},
		{"after the end", board(at{6: 1}, at{}, 5), "65: 6/off", ErrGameOver},
	} {
		t.Run(c.name, func(t *testing.T) {
			if turn, err := c.position.ParseTurn(c.typed); !errors.Is(err, c.want) {
				t.Errorf("%v, %v; want %v", turn, err, c.want)
			}
		})
	}
}

func TestAnAmbiguousTurnNamesBothRoutes(t *testing.T) {
	_, err := board(at{24: 1}, at{6: 1}, 5).ParseTurn("65: 24/13")
	if err == nil || !strings.Contains(err.Error(), "24/18 18/13 | 24/19* 19/13") {
		t.Errorf("got %v", err)
	}
}

func FuzzParseTurn(f *testing.F) {
	answers := knownAnswers(f)
	for i, known := range answers[:40] {
		f.Add(uint(i), known.position.AppendTurns(nil)[0].String())
	}
	f.Add(uint(0), "6-4: 25-19*/15, 3/0(2)")
	f.Fuzz(func(t *testing.T, index uint, text string) {
		p := answers[index%uint(len(answers))].position
		fuzzing.Slow(t, text, func(long string) { _, _ = p.ParseTurn(long) })
		if turn, err := p.ParseTurn(text); err == nil && !slices.Contains(p.AppendTurns(nil), turn) {
			t.Fatalf("%v: %q is accepted as %v, which is not listed", p, text, turn)
		}
	})
}
