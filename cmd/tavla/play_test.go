package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"zarsiztavla/engine"
)

func (b browser) pick(n engine.Number, outcome string) {
	b.t.Helper()
	b.click(fmt.Sprintf(`.picks [value="%v"]`, n), fmt.Sprintf(`.picks [value="%v"]:checked`, n))
	b.click("#lock", outcome)
}

// quickest is the turn that brings the end of the game nearest.
func quickest(p engine.Position) engine.Turn {
	left := func(t engine.Turn) int { return p.Play(t).Pips() + p.Play(t).Flipped().Pips() }
	return slices.MinFunc(p.AppendTurns(nil), func(a, b engine.Turn) int { return left(a) - left(b) })
}

func TestTwoPeoplePlayAWholeGameByTouchAndByMouseOverPlainHTTP(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	ayse, baris := newBrowser(t, s).atHome(), newBrowser(t, s).atHome()
	reduceMotion(ayse, baris)
	ayse.visit("/")
	ayse.click("#with-friend", "#by-link")
	ayse.click("#by-link", "#username")
	ayse.signUp("Ayşe")

	baris.visit(strings.TrimPrefix(ayse.text("main .copyable"), ayse.site))
	baris.click("#as-member", "#to-signup")
	baris.click("#to-signup", "#to-signup[aria-current]")
	baris.signUp("Barış")
	baris.click("#saved-code", "#lock")
	baris.pick(3, `[data-standing="idle"]`)

	ayse.await("#other-locked") // her page has followed by itself
	ayse.await("#nav-unread .count")
	ayse.click("#saved-code", ".recovery:not([open])") // The code has come with her.
	ayse.pick(5, `[data-standing="turn"]`)

	p, ply := must(engine.Start(5, 3)), 0
	players, hands := []browser{ayse, baris}, []hand{tapping{ayse}, mouseDragging(baris)}
	for ; !p.Over(); ply++ {
		players[ply%2].await(fmt.Sprintf(`.game[data-ply="%d"]`, ply))
		turn := quickest(p)
		play(hands[ply%2], turn)
		players[ply%2].await(fmt.Sprintf(`.game[data-ply="%d"]`, ply+1))
		p = p.Play(turn)
	}
	players[ply%2].await(`[data-standing="lost"]`)
	players[1-ply%2].await(`[data-standing="won"]`)

	record := eval[string](ayse, "fetch(location.pathname + '/record').then(r => r.text())")
	if out, errs, _ := call(record, "replay", "-"); out != fmt.Sprintln(p, ply, []string{"0-1", "1-0"}[ply%2]) {
		t.Errorf("the record replays to %q, %q; want %v after %d turns", out, errs, p, ply)
	}
}

// Pitfall 11: the game has hits, so the bar is reached as well as both trays.
func TestAWholeGameOnOneDeviceByKeyboard(t *testing.T) {
	t.Parallel()
	b := newBrowser(t, startServer(t))
	reduceMotion(b)
	keys := typing{b}
	b.visit("/local")
	for _, pick := range []struct{ key, outcome string }{{"5", "#other-locked"}, {"3", "#confirm"}} {
		keys.press(pick.key)
		keys.tabTo("#lock")
		keys.press(kb.Enter)
		b.await(pick.outcome)
	}
	p, ply, entered := must(engine.Start(5, 3)), 0, 0
	for ; !p.Over(); ply++ {
		turn := quickest(p)
		if ply < 3 {
			turn = must(p.ParseTurn([]string{"53: 24/21 13/8", "25: 6/4* 6/1*", "42: bar/21* bar/23"}[ply]))
		}
		entered += p.Checkers(engine.Bar)
		play(keys, turn)
		b.await(fmt.Sprintf(`.game[data-ply="%d"]`, ply+1))
		p = p.Play(turn)
	}
	b.do("reload", chromedp.Reload()) // the address has kept up with the game
	b.says(".result", []string{"Dark won", "Light won"}[ply%2])
	if entered < 3 {
		t.Errorf("only %d checkers entered", entered)
	}
}

func TestTheTutorialByDraggingAFingerWithHomeOnTheLeft(t *testing.T) {
	t.Parallel()
	b := newBrowser(t, startServer(t))
	b.visit("/settings")
	b.openSheet("choose-home")
	b.click(`[name=home][value=left]`, `[value=left][aria-pressed=true]`)
	b.click("#tab-learn", "#next-lesson")
	b.click("#next-lesson", "#point-1")
	if home, away := b.middleOf("#point-1"), b.middleOf("#point-12"); home.X > away.X {
		t.Errorf("point 1 is at %v and point 12 at %v", home, away)
	}
	finger := fingerDragging(b)
	for i, turn := range []string{
		"53: 13/5", "51: 18/13 6/5", "56: 24/13", "46: 13/9 24/18", "36: bar/16",
		"31: 8/5 6/5", "56: 13/8 10/4", "36: 9/0", "14: 2/0 1/0",
	} {
		if i > 0 {
			b.click("[rel=next]", fmt.Sprintf(`[data-lesson="%d"]`, i+1))
		}
		play(finger, must(engine.RestoreTurn(turn)))
		b.await("#passed")
	}
	b.click("[rel=next]", "#lock")
	b.click("#pick-2", "#pick-2:checked")
	b.click("#lock", "#passed")
	b.click("[rel=next]", ".countdown.loud")
	play(finger, must(engine.RestoreTurn("46: bar/21* 21/15")))
	b.says("#passed", "Now you know the game")
}

func TestAGameWithoutScript(t *testing.T) {
	t.Parallel()
	ayse, baris, game := newGame(t)
	devtools(ayse, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	ayse.visit(game)
	if eval[bool](ayse, "'htmx' in window || document.querySelector('#confirm').checkVisibility()") {
		t.Error("the script ran, or its controls show without it")
	}
	keys := typing{ayse}
	keys.tabTo("#listed")
	keys.press("53: 8/3 6/3")
	ayse.click("#play-listed", `[data-ply="1"]`)
	ayse.says(".turns", "53: 8/3 6/3")

	baris.post(game+"/turn", "ply=1&turn=15: 24/23 13/8")
	ayse.visit(game)
	ayse.fromMenu("#open-typing", "#typing:popover-open")
	ayse.fill("#turn", "61 13/7 8/7"+kb.Enter)
	ayse.says(".turns", "61: 13/7 8/7")
}
