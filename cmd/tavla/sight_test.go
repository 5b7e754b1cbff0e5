package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"zarsiztavla/engine"
)

// sees waits until all of an element is on the screen, with no scrolling.
func (b browser) sees(selector string) {
	b.t.Helper()
	until[bool](b, fmt.Sprintf(`(box => box?.height > 0 && box.top >= 0 && box.bottom <= innerHeight + .5 || null)(
		document.querySelector(%q)?.getBoundingClientRect())`, selector))
}

func TestNewsThatComesOutOfSightIsShownOnAPhone(t *testing.T) {
	t.Parallel()
	ayse, baris, game := newGame(t)
	ayse.visit(game)
	baris.post(game+"/chat", "text=Merhaba")
	ayse.says("#flash", "baris: Merhaba")
	ayse.sees("#flash")
	ayse.shows("#open-chat .count", true)
	ayse.click("#flash", "#chat:popover-open")
	ayse.sees(".message")
	ayse.closeSheet("chat")
	ayse.shows("#open-chat .count", false)

	ayse.fromMenu("#offer-draw button", "#page:not(.tapped) #draw-sent")
	ayse.sees("#draw-sent")
	ayse.openSheet("turns")
	baris.post(game+"/decline-draw", "")
	ayse.await("#draw-declined")
	ayse.says("#flash:not([hidden])", "baris declined")

	ayse.closeSheet("turns")
	baris.post(game+"/offer-draw", "")
	ayse.sees("#draw-offered p")
	ayse.sees("#confirm")
	ayse.confirm("accept-draw", ".result")
	ayse.sees(".result h2")
}

func TestAMessageThatHasWaitedIsShownWhenItsGameIsOpened(t *testing.T) {
	t.Parallel()
	ayse, baris, game := newGame(t)
	ayse.visit("/")
	baris.post(game+"/chat", "text=Merhaba")
	baris.post(game+"/chat", "text=Orada misin?")
	ayse.visit(game)
	ayse.says("#flash:not([hidden])", "baris: Merhaba · baris: Orada misin?")
	ayse.visit(game)
	same(t, "unread on the next visit", eval[string](ayse, `document.querySelector("[data-unread]")?.id ?? ""`), "")
}

func TestTheButtonsOfAGameOnOneDeviceAreInSight(t *testing.T) {
	t.Parallel()
	b := newBrowser(t, startServer(t))
	b.visit("/local/53-5idgd")
	b.sees("#confirm")
	b.sees("#take-back")
}

func TestTheRevealOutlastsTheComputersFirstTurn(t *testing.T) {
	t.Parallel()
	b := newBrowser(t, startServer(t))
	b.visit("/")
	b.visit(b.post("/challenges", "bot=1"))
	for number := engine.Number(2); eval[bool](b, `!!document.querySelector("#lock")`); { // it picks 1, 4 or 5
		b.pick(number, "#page:not(:has(#lock))")
		if eval[bool](b, `!!document.querySelector('[data-ply="0"][data-standing=turn]')`) {
			b.visit(b.post("/challenges", "bot=1"))
		}
	}
	b.await(`.game[data-ply="1"] .reveal:not([hidden])`)
}

func TestTheHeaderFitsWithLargeText(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	for _, b := range []browser{newBrowser(t, s), newPlayer(t, s, "abdurrahman_oglu_ali")} {
		b.do("narrow", chromedp.EmulateViewport(320, 640))
		b.visit("/")
		same(t, "cut off", eval[string](b, `document.documentElement.style.fontSize = "200%";
			[...document.querySelectorAll("header :is(a, button)")]
		.filter(a => a.getBoundingClientRect().right > innerWidth).map(a => a.id || a.href).join()`), "")
	}
}

func TestARefusedRecordIsScrolledToItsFault(t *testing.T) {
	t.Parallel()
	b := newBrowser(t, startServer(t))
	b.visit("/imports")
	var lines []string
	for _, turn := range longGame()[:60] {
		lines = append(lines, turn.String())
	}
	lines[40] = "66: 1/2"
	eval[string](b, fmt.Sprintf(`document.querySelector("#record").value = %q`, strings.Join(lines, "\n")))
	b.click("#import", ".problem")
	same(t, "selected, and scrolled", eval[string](b, `(box =>
		box.value.slice(box.selectionStart, box.selectionEnd) + " " + (box.scrollTop > 300)
		)(document.querySelector("#record"))`), "66: 1/2 true")
}

func TestATakebackDoesNotRevealThePicksAgain(t *testing.T) {
	t.Parallel()
	ayse, baris, game := newGame(t)
	ayse.post(game+"/turn", "ply=0&turn=53: 8/3 6/3")
	baris.post(game+"/turn", "ply=1&turn=15: 24/23 13/8")
	baris.visit(game)
	baris.post(game+"/offer-takeback", "")
	ayse.post(game+"/accept-takeback", "")
	baris.await(`.game[data-ply="1"]`)
	same(t, "shown", eval[string](baris, `String(document.querySelector(".reveal").hidden)`), "true")
}
