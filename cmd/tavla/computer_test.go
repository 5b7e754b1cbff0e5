package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"zarsiztavla/engine"
)

func TestBestAnswersEachLineWithAPositionAScoreAndItsTurn(t *testing.T) {
	t.Parallel()
	for level := range 5 {
		game := []engine.Position{engine.DefaultStart()}
		for range 3 {
			out, errs, status := call(strings.Trim(fmt.Sprint(game), "[]"),
				"best", "--level", strconv.Itoa(level+1), "--movetime", "1ms", "--threads", "2")
			fields := strings.SplitN(strings.TrimSuffix(out, "\n"), " ", 3)
			if status != 0 || len(fields) != 3 {
				t.Fatalf("level %d gives %q, %q", level+1, out, errs)
			}
			p := game[len(game)-1]
			turn, score := must(p.ParseTurn(fields[2])), must(strconv.ParseFloat(fields[1], 64))
			same(t, "answer", out, fmt.Sprintf("%v %.3f %v\n", p.Play(turn), min(max(score, 0), 1), turn))
			game = append(game, p.Play(turn))
		}
	}
}

func TestAVisitorPlaysTheComputerInTheBrowser(t *testing.T) {
	t.Parallel()
	b := newBrowser(t, startServer(t))
	b.visit("/")
	b.click("#new-game", "#with-computer")
	b.click("#with-computer", "#start")
	b.click(`[name=bot][value="2"]`, `[name=bot][value="2"]:checked`)
	b.click("#start", "#lock")
	if b.pick(6, "#page:not(:has(#pick-0-0))"); eval[bool](b, `!!document.querySelector("#lock")`) {
		b.pick(5, "#page:not(:has(#lock))")
	}
	b.fromMenu("#switch-coach", `#switch-coach[aria-checked="false"]`) // It might stop one of these hasty turns.
	state := func(field string) string {
		return eval[string](b, "fetch('/api' + location.pathname).then(r => r.json()).then(g => String(g."+field+"))")
	}
	var plies []string
	for range 4 {
		b.await(`.game[data-standing="turn"]`)
		plies = append(plies, state("ply"))
		play(tapping{b}, quickest(must(engine.ParsePosition(state("position")))))
		b.await(`.game:not([data-ply="` + plies[len(plies)-1] + `"])`)
	}
	if len(slices.Compact(plies)) != 4 {
		t.Errorf("the visitor played at plies %v", plies)
	}
	b.says(".player.dark", "Casual")
}
