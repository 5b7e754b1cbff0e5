package main

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"zarsiztavla/engine"
)

// tab opens a page in another tab of the same browser.
func (b browser) tab(path string) browser {
	b.t.Helper()
	ctx, cancel := chromedp.NewContext(b.tabContext())
	b.t.Cleanup(cancel)
	if err := chromedp.Do(ctx); err != nil {
		b.t.Fatal(err)
	}
	other := browser{chromeTab{ctx}, b.t, b.site}
	other.watchForFaults()
	other.visit(path)
	return other
}

// hide has the page believe that its tab has gone to the background, or come back.
func (b browser) hide(hidden string) {
	b.t.Helper()
	eval[bool](b, `Object.defineProperty(document, "hidden", {value: `+hidden+`, configurable: true});
		document.dispatchEvent(new Event("visibilitychange"))`)
}

func TestTwoBrowsersSeeEachOtherLive(t *testing.T) {
	t.Parallel()
	ayse, baris, game := newGame(t)
	devtools(baris, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{
		Source: "navigator.setAppBadge = async count => { window.badge = count }",
	})
	ayse.visit(game)
	baris.visit(game)
	ayse.await(".player.dark .present")
	baris.await(".player.dark .present")
	baris.openSheet("chat")
	baris.fill("#message", "kolay")

	play(tapping{ayse}, must(engine.RestoreTurn("53: 8/3 6/3")))
	baris.await(`.game[data-ply="1"]`)
	baris.says("title", "(1) Your turn against ayse")
	baris.await(`link[rel=icon][href$="icon-due.svg"]`)
	same(t, "badge", eval[string](baris, "String(badge)"), "1")

	// The message outlasted the turn, and a turn in the making outlasts a message.
	baris.do("go on typing", chromedp.KeyEvent(" gelsin"+kb.Enter))
	ayse.says(".message", "kolay gelsin")
	until[bool](baris, `document.querySelector("#message").value == "" || null`)
	baris.closeSheet("chat")
	finger := tapping{baris}
	finger.choose(1)
	finger.move(13, 8)
	eval[bool](baris, `document.querySelector(".board").id = "kept"; true`)
	ayse.post(game+"/chat", "text=sağ ol")
	baris.says("#chat-log", "sağ ol")
	baris.await("#kept")
	finger.move(24, 23)
	finger.confirm()
	ayse.await(`.game[data-ply="2"]`)
	baris.await(`link[rel=icon][href$="icon.svg"]`)

	// Pitfall 19.
	baris.visit("/rules")
	ayse.await(".player.dark:not(:has(.present))")
}

// Pitfalls 18 and 19.
func TestTwentyTabsWorkAsWellAsOne(t *testing.T) {
	t.Parallel()
	ayse, baris, game := newGame(t)
	var tabs []browser
	for i := range 20 {
		tabs = append(tabs, baris.tab([]string{game, "/"}[i%2]))
	}
	for _, tab := range tabs[:19] {
		tab.hide("true")
	}
	ayse.post(game+"/turn", "ply=0&turn=53: 8/3 6/3")
	for _, tab := range tabs {
		tab.says("title", "(1) ")
		tab.await(`.game[data-ply="1"], .item.due`)
	}
	tabs[19].do("leave", chromedp.Navigate("about:blank")) // it had the stream
	ayse.post(game+"/resign", "")
	tabs[0].await(".result")
	same(t, "unread, while no tab is in sight", tabs[0].text("#nav-unread .count"), "1")

	tabs[1].post("/logout", "")
	tabs[2].await("#username")
}

// Pitfall 17.
func TestAPageCatchesUpAfterALostConnectionOrSleep(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	ayse, baris, game := newGameOn(t, s)
	baris.visit(game)
	s.stop(t)
	s.start(t, strings.TrimPrefix(s.url, "http://"))
	ayse.post(game+"/turn", "ply=0&turn=53: 8/3 6/3")
	baris.await(`.game[data-ply="1"]`)

	// This stream never speaks, like one that was cut while the machine slept.
	eval[bool](baris, `window.EventSource = class { constructor() { window.reopened = true } close() {} }; true`)
	baris.hide("true")
	ayse.post(game+"/offer-draw", "")
	baris.hide("false")
	baris.await("#draw-offered")

	ayse.post(game+"/resign", "")
	// It wakes a minute later, in sight.
	eval[bool](baris, `(now => Date.now = () => now() + 60_000)(Date.now); delete window.reopened`)
	until[bool](baris, "window.reopened")
	baris.await(".result")
}

// Pitfall 9.
func TestATurnMadeOnThePlanningBoardIsNotSentWhenTheOpponentsArrives(t *testing.T) {
	t.Parallel()
	ayse, baris, game := newGame(t)
	finger := tapping{baris}
	baris.visit(game)
	baris.fromMenu("#plan", ".planning")
	for i, turn := range []string{"53: 8/3 6/3", "15: 24/23 13/8"} {
		play(finger, must(engine.RestoreTurn(turn)))
		baris.await(`.planning[data-ply="` + "12"[i:i+1] + `"]`)
	}
	baris.openSheet("save-plan")
	baris.click("#add-plan", "#plans")
	ayse.post(game+"/turn", "ply=0&turn=53: 8/3 6/3")
	baris.await(`.game[data-ply="2"]`)

	baris.fromMenu("#plan", ".planning")
	play(finger, must(engine.RestoreTurn("61: 13/7 8/7")))
	baris.await(`.planning[data-ply="1"]`)
	finger.choose(2)
	finger.move(13, 11)
	ayse.post(game+"/turn", "ply=2&turn=61: 13/7 8/7")
	baris.await("#moved-on")
	finger.move(13, 7)
	finger.confirm()
	baris.await(`.planning[data-ply="2"]`)
	baris.click("#leave-plan", `.game[data-ply="3"][data-standing="turn"]`)
}

func TestDatesAreInTheReadersTimeZone(t *testing.T) {
	t.Parallel()
	b := newPlayer(t, startServer(t), "ayse")
	link := b.post("/challenges", "")
	shown := map[string]bool{}
	for _, zone := range []string{"Europe/Istanbul", "Asia/Kathmandu"} {
		devtools(b, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: zone})
		b.visit(link)
		hour := eval[string](b, `new Date(document.querySelector("time").dateTime)
		.toLocaleTimeString("en", {timeStyle: "short", timeZone: "`+zone+`"}).slice(0, -3)`)
		b.says("time", hour)
		shown[b.text("time")] = true
	}
	if len(shown) != 2 {
		t.Errorf("both zones show %v", shown)
	}
}
