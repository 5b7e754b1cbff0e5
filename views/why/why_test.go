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
		{hit, board.Dark, "You left a 6. Now, with 1 and 6, your opponent hits the blot on point 18.",
			"6 bıraktın. Şimdi 1-6 ile rakip 18. noktadaki açığı vurur."},
		{hit, board.Light, "Your opponent left a 6. Now, with 1 and 6, you hit the blot on point 18.",
			"Rakip 6 bıraktı. Şimdi 1-6 ile 18. noktadaki açığı vurursun."},
		{point, "", "With 5 and 3, baris could have made point 22.", "5-3 oynayıp baris 22. noktada kapı alabilirdi."},
		{review.Reason{Number: true}, "", "The mistake is the number: 5 was a better one to take than 6.",
			"Hata sayıda: 6 yerine 5 daha iyiydi."},
		{review.Reason{}, "", "", ""},
	} {
		m := example(t, c.reason)
		m.You = c.you
		if en, tr := m.Sentence(in(t, i18n.English)), m.Sentence(in(t, i18n.Turkish)); en != c.english || tr != c.turkish {
			t.Errorf("got %q and %q, want %q and %q", en, tr, c.english, c.turkish)
		}
	}
}

func TestWithNoDeedTheEndsOfTheLinesAreCompared(t *testing.T) {
	want := "At step 2 of the played line, baris has 1 on the bar, against 0 in the better one."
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
