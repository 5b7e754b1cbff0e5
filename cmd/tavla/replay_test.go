package main

import (
	"encoding/json"
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"zarsiztavla/engine"
	"zarsiztavla/engine/puzzle"
)

// thrownRace begins with a turn that throws away the win of 16: 6/off 1/off.
const thrownRace = `[Position "qAAAkCoAAAAAAA:26"] 56: 6/off 5/off 45: 5/off 4/off 64: 4/off 3/off`

func TestAnalyseHasALineForEachTurnOfEachGame(t *testing.T) {
	t.Parallel()
	out, errs, status := call(thrownRace+"\n1. 53: 8/3 6/3", "analyse", "-", "--movetime", "1s")
	var got []string
	for line := range strings.Lines(out) {
		var turn analysed
		if err := json.Unmarshal([]byte(line), &turn); err != nil {
			t.Fatal(err)
		}
		got = append(got, fmt.Sprint(turn.Ply, turn.Mark))
	}
	same(t, "plies and marks", fmt.Sprint(len(got), got[0], got[3][:1], errs, status), "40blunder00")
	same(t, "first line", strings.SplitN(out, "\n", 2)[0],
		`{"ply":0,"turn":"56: 6/off 5/off","best":"16: 6/off 1/off","loss":1,"mark":"blunder",`+
			`"number_loss":1,"expected":0,"solved":true}`)
}

func TestAReplayIsSteppedByButtonKeySwipeListAndGraphAndAMistakeTriedAgain(t *testing.T) {
	t.Parallel()
	b := newBrowser(t, startServer(t))
	b.visit("/imports")
	b.visit(b.post("/imports", "record="+url.QueryEscape(thrownRace)))
	b.await(".graph") // the page has followed the review to its end
	at := func(ply int) {
		t.Helper()
		b.await(fmt.Sprintf(`.replay:has(#turn-card[data-at="%d"]) .graph [data-ply="%[1]d"][aria-current=true]`, ply))
		until[bool](b, fmt.Sprintf("location.pathname.endsWith('/%d') || null", ply))
	}
	finger := tapping{b}
	finger.tap("#forward")
	at(1)
	typing{b}.press(kb.ArrowRight + kb.ArrowRight + kb.ArrowRight + kb.ArrowLeft)
	at(2)
	finger.tap(`.graph [data-ply="3"] rect`)
	at(3)
	b.openSheet("turns")
	finger.tap(`.turns [data-ply="1"]`)
	at(1)
	b.await("#turns:not(:popover-open)")
	finger.tap("#show-better")
	b.await(".line-better.shown")
	finger.tap("#retry")
	b.await("#move")
	play(finger, must(must(engine.ParsePosition("qAAAkCoAAAAAAA:26")).ParseTurn("16: 6/off 1/off")))
	b.says("#passed", "the best turn")
	b.await("#page:not(.tapped)")
	b.click("#next", "#stage")
	middle := b.middleOf("#stage")
	b.swipe([]point{middle, {middle.X - 40, middle.Y}, {middle.X - 80, middle.Y}})
	at(2)
}

func TestAPuzzleIsSolvedAndAnalysedByTouch(t *testing.T) {
	t.Parallel()
	b, answer := newBrowser(t, startServer(t)), puzzle.Number(1).Puzzle().Answer
	b.visit("/puzzles/1")
	play(tapping{b}, answer)
	b.says("#passed", "the best turn")
	b.await("#page:not(.tapped)")
	b.click(`.panel a[href^="/analysis"]`, ".analysis")
	b.says("#prompt", answer.String())
	play(tapping{b}, answer)
	b.await(`#page:not(.tapped) .analysis[data-ply="1"]`)
	b.openSheet("best")
	tapping{b}.tap("#options a")
	b.await(`.analysis[data-ply="2"]`)
}

func TestEachBoardForStudyFitsAPhoneWithItsControls(t *testing.T) {
	t.Parallel()
	c := newCast(t)
	b := newBrowser(t, c.server)
	replay := c.imported(thrownRace)
	for _, page := range []struct{ path, ready, onPhone string }{
		{replay + "1", "#reason", "#lines"},
		{replay + "2", ".graph", "#turn-card"},
		{"/analysis", "#move", ".panel"},
		{"/editor", "#editor", ".panel"},
	} {
		b.show(screen{reader: c.ali, path: page.path, ready: page.ready})
		for lookName, lowest := range map[string]string{"phone": page.onPhone, "desktop": "footer"} {
			b.wear(looks[lookName])
			hidden := fmt.Sprintf(
				`String(Math.max(0, Math.floor(document.querySelector(%q).getBoundingClientRect().bottom - innerHeight)))`, lowest)
			same(t, "pixels below the "+lookName+"'s screen at "+page.path, eval[string](b, hidden), "0")
		}
	}
}
