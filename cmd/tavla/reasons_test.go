package main

import (
	"encoding/json"
	"fmt"
	"net/url"
	"strings"
	"testing"

	"zarsiztavla/engine"
)

// looseBlot leaves two blots in reach in its first turn.
const looseBlot = `[Position "4HPwATDgc/ABMA:53"] 63: 13/7 13/10`

func TestAnalyseGivesReasonsWhoseDeedsAreInTheirLines(t *testing.T) {
	t.Parallel()
	out, errs, status := call(looseBlot, "analyse", "--reasons", "-")
	var turn struct {
		Turn, Best string
		Line       []string
		BestLine   []string `json:"best_line"`
		Reason     reason
	}
	if err := json.Unmarshal([]byte(out), &turn); err != nil || status != 0 {
		t.Fatal(err, errs)
	}
	same(t, "the lines' first turns", turn.Line[0]+turn.BestLine[0], turn.Turn+turn.Best)
	same(t, "the reason", fmt.Sprint(turn.Reason.Code, " ", turn.Reason.At, " ", turn.Reason.Point), "allows-hit 1 7")
	same(t, "the hit is in the line", strings.Contains(turn.Line[1], fmt.Sprint("/", engine.Point(7).Opposite(), "*")), true)
	same(t, "the text", strings.Contains(turn.Reason.Text, "your opponent hits the blot on point 7."), true)
}

func TestAnalyseSumsUpEachGameInALine(t *testing.T) {
	t.Parallel()
	out, _, _ := call(thrownRace+"\n"+`[Position "qAAAkCoAAAAAAA:26"] 16: 6/off 1/off`, "analyse", "--summary", "-")
	same(t, "lines", out, `{"accuracy":[0.06,1]}`+"\n"+`{"accuracy":[1,null]}`+"\n")
}

func TestABlunderLeadsToItsReasonItsLessonAndAGameFromItsPosition(t *testing.T) {
	t.Parallel()
	b := newBrowser(t, startServer(t))
	finger := tapping{b}
	b.visit("/imports")
	b.visit(b.post("/imports", "record="+url.QueryEscape(looseBlot)))
	b.says("#moments small", "hits the blot on point 7")
	finger.tap("#moments a")
	b.says("#turn-card .mark", "Blunder")
	b.says("#reason", "hits the blot on point 7")
	b.await("#stage .lit")
	finger.tap("#played-on")
	b.await("#stage .trail .hit")
	finger.tap("#better-on")
	b.says(".line-better.shown", "2/6")
	until[bool](b, "location.search === '?line=best&step=2' || null")
	blunder := eval[string](b, "location.pathname")

	b.await("#page:not(.tapped)")
	b.click("#to-lesson", "main h1")
	until[bool](b, "location.pathname.startsWith('/school/') || null")

	b.visit(blunder)
	b.openSheet("game-menu")
	b.click("#play-from", "main form .primary")
	b.click("main form .primary", "#move")
	var game struct{ Position string }
	state := eval[string](b, "fetch('/api' + location.pathname).then((reply) => reply.text())")
	if err := json.Unmarshal([]byte(state), &game); err != nil {
		t.Fatal(err)
	}
	same(t, "the game's position", game.Position, "4HPwATDgc/ABMA:53")
}
