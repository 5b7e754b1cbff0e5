package main

import (
	"encoding/json"
	"fmt"
	"net/url"
	"strings"
	"testing"
)

// routineHit is a hit that any tavla player would make. It lets the opponent enter and take the best anchor.
const (
	beforeHit  = "0HPhATDgc/ABMA:14"
	routineHit = `[Rules "v2"] [Position "` + beforeHit + `"] 54: 24/20* 20/15`
)

func TestAnalyseGivesReasonsWhoseDeedsAreInTheirLines(t *testing.T) {
	t.Parallel()
	out, errs, status := call(routineHit, "analyse", "--reasons", "-")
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
	same(t, "the reason", fmt.Sprint(turn.Reason.Code, " ", turn.Reason.At, " ", turn.Reason.Point), "allows-point 1 5")
	if turn.Line[1] != "45: bar/20 24/20" || !strings.HasSuffix(turn.Reason.Text, "your opponent makes point 5.") {
		t.Errorf("the reply is %s, and the text %q", turn.Line[1], turn.Reason.Text)
	}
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
	b.visit(b.post("/imports", "record="+url.QueryEscape(routineHit)))
	b.says("#moments small", "makes point 5")
	finger.tap("#moments a")
	b.says("#turn-card .mark", "Blunder")
	b.says("#reason", "makes point 5")
	b.await("#stage .lit")
	finger.tap("#played-on")
	b.says(".line-played.shown", "45: bar→5 1→5")
	finger.tap("#better-on")
	b.says(".line-better.shown", "2/6")
	until[bool](b, "location.search === '?line=best&step=2' || null")
	blunder := eval[string](b, "location.pathname")

	b.await("#page:not(.tapped)")
	b.click("#to-lesson", "main h1")
	until[bool](b, "location.pathname.startsWith('/school/') || null")

	b.visit(blunder)
	b.openSheet("game-menu")
	b.click("#play-from-here", "main form .primary")
	b.click("main form .primary", "#move")
	var game struct{ Position string }
	state := eval[string](b, "fetch('/api' + location.pathname).then((reply) => reply.text())")
	if err := json.Unmarshal([]byte(state), &game); err != nil {
		t.Fatal(err)
	}
	same(t, "the game's position", game.Position, beforeHit)
}
