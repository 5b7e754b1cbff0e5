package why

import (
	"context"
	"slices"
	"testing"

	"zarsiztavla/engine"
	"zarsiztavla/engine/review"
	"zarsiztavla/views/board"
	"zarsiztavla/views/i18n"
	"zarsiztavla/views/ui"
)

// example has Dark leave a blot on their 7, which Light hits. The better turn would have made Dark's 3.
func example(t *testing.T, r review.Reason) Model {
	t.Helper()
	start, _ := engine.Start(5, 3)
	line := func(typed ...string) (turns []engine.Turn) {
		for _, text := range typed {
			turn, err := start.Positions(turns)[len(turns)].ParseTurn(text)
			if err != nil {
				t.Fatal(err)
			}
			turns = append(turns, turn)
		}
		return turns
	}
	e := review.Explanation{
		Line: line("63: 13/7 13/10", "16: 24/18* 24/23"), BestLine: line("53: 8/3 6/3", "65: 24/18 18/13"),
		Reason: r,
	}
	if !e.Fits(start) {
		t.Fatalf("%+v does not fit", e)
	}
	names := map[board.Colour]string{board.Light: "ayse", board.Dark: "baris"}
	return Model{Explanation: e, Position: start, Mover: board.Dark, Names: names, Marked: true}
}

func in(t *testing.T, l i18n.Language) context.Context {
	t.Helper()
	return ui.WithFrame(t.Context(), ui.Frame{Language: l})
}

var (
	allowedHit  = review.Cause{Deed: review.Deed{Act: review.Hit, Point: 18}, At: 1}
	missedPoint = review.Cause{Deed: review.Deed{Act: review.MakePoint, Point: 3}}
)

func TestASentenceSpeaksToItsReaderAndNamesPointsAsTheBoardDoes(t *testing.T) {
	hit := review.Reason{Causes: []review.Cause{allowedHit}, Number: true}
	point := review.Reason{Causes: []review.Cause{missedPoint}, Number: true}
	for _, c := range []struct {
		reason           review.Reason
		you              board.Colour
		english, turkish string
	}{
		{hit, board.Dark, "Now, with 6 and 1, your opponent hits your blot on point 18.",
			"Ardından 6-1 ile rakip 18. noktadaki açığını vurur."},
		{hit, board.Light, "Now, with 6 and 1, you hit the blot on point 18.",
			"Ardından 6-1 ile 18. noktadaki açığı vurursun."},
		{point, "", "With 5 and 3, baris could have made point 22.", "5-3 oynayıp baris 22. noktada kapı alabilirdi."},
		{review.Reason{Number: true}, "", "The number was the mistake: 5 was the one to choose, not 6.",
			"Yanlış sayı: 6 değil, 5 seçilmeliydi."},
		{review.Reason{}, "", "", ""},
	} {
		m := example(t, c.reason)
		m.You = c.you
		if en, tr := m.Sentence(in(t, i18n.English)), m.Sentence(in(t, i18n.Turkish)); en != c.english || tr != c.turkish {
			t.Errorf("got %q and %q, want %q and %q", en, tr, c.english, c.turkish)
		}
	}
}

func TestTheNumberLeftIsBlamedOnlyIfTheBetterOneWouldPreventTheDeed(t *testing.T) {
	m := example(t, review.Reason{Number: true})
	m.Reason.Causes, m.You = []review.Cause{{Deed: review.Deed{Act: review.Hit, Point: 15}, At: 1}}, board.Dark
	m.Line[1], _ = m.Position.Play(m.Line[0]).ParseTurn("36: 24/21 21/15*")
	// The blot is nine away. Light can reach it with a 5 and a 4, but not if a 2 is left.
	const deed = "Now, with 6 and 3, your opponent hits your blot on point 15."
	for better, want := range map[string]string{"53: 8/3 6/3": deed, "23: 13/11 11/8": "You left them a 6. " + deed} {
		m.BestLine[0], _ = m.Position.ParseTurn(better)
		if got := m.Sentence(in(t, i18n.English)); got != want {
			t.Errorf("against %s got %q, want %q", better, got, want)
		}
	}
}

func TestTheContrastNamesWhatTheBetterTurnDoesUnlessTheReasonIsPlainToSee(t *testing.T) {
	for cause, want := range map[review.Cause]string{{}: "The better turn makes point 22.", allowedHit: ""} {
		m := example(t, review.Reason{})
		if cause.Act != "" {
			m.Reason.Causes = []review.Cause{cause}
		}
		if got := m.Contrast(in(t, i18n.English)); got != want {
			t.Errorf("with %+v got %q, want %q", cause, got, want)
		}
	}
}

func TestWithNoDeedTheEndsOfTheLinesAreCompared(t *testing.T) {
	want := "By step 2, baris has 1 on the bar, against 0 after the better turn."
	if got := example(t, review.Reason{}).Endings(in(t, i18n.English)); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := example(t, review.Reason{Causes: []review.Cause{allowedHit}}).Endings(in(t, i18n.English)); got != "" {
		t.Errorf("a turn that has its reason also says %q", got)
	}
}

func TestTheBoardStepsAlongEitherLineAndLightsOnlyThatLinesDeed(t *testing.T) {
	m := example(t, review.Reason{Causes: []review.Cause{missedPoint, allowedHit}})
	for place, want := range map[Place]struct {
		lit []engine.Point
		bar int
	}{
		{}: {[]engine.Point{22, 18}, 0}, {Step: 2}: {[]engine.Point{18}, 1}, {Step: 6}: {[]engine.Point{18}, 1},
		{Best: true, Step: 2}: {nil, 0},
	} {
		m.Place = place
		if b := m.Board(); !slices.Equal(b.Lit, want.lit) || b.SeenBy(board.Dark).Checkers(engine.Bar) != want.bar {
			t.Errorf("at %+v the board is %+v", place, b)
		}
	}
}

func TestTheFarPlayersTurnsInALineAreWrittenByTheBoardsNumbers(t *testing.T) {
	m, english := example(t, review.Reason{}), in(t, i18n.English)
	got := []string{m.turnText(english, m.Line, 0), m.turnText(english, m.Line, 1)}
	m.Mover = board.Light
	got = append(got, m.turnText(english, m.Line, 1))
	if want := []string{"63: 13/7 13/10", "16: 24/18* 24/23", "16: 1→7* 1→2"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
