package main

import (
	"os/exec"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// The Makefile shows the messages of this test for the browsers that are missing.
func TestEachBrowserRuns(t *testing.T) {
	t.Parallel()
	for name, program := range map[string]func(*testing.T) string{
		"Chromium": chromium, "Firefox": geckodriver, "WebKit": webKitDriver,
	} {
		t.Run(name, func(t *testing.T) {
			if out, _ := exec.Command(program(t), "--version").CombinedOutput(); len(out) == 0 {
				t.Error("the program says nothing")
			}
		})
	}
}

func TestTheShortPassInEachBrowser(t *testing.T) {
	t.Parallel()
	for name, open := range map[string]func(*testing.T, *server) browser{
		"Chromium": newBrowser, "Firefox": newFirefox, "WebKit": newWebKit,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := startServer(t)
			shortPass(open(t, s), s.signUp("baris"))
		})
	}
}

func shortPass(ayse browser, baris client) {
	ayse.visit("/signup")
	ayse.signUp("ayse")
	ayse.click("#saved-code", ".recovery:not([open])")
	game := baris.ask(ayse.post("/challenges", "opponent=baris&days=3")+"/accept", "x=")
	ayse.visit(game)
	baris.ask(game+"/pick", "number=3")
	ayse.await("#other-locked")
	ayse.pick(5, "#page:not(.tapped) #confirm")

	ayse.click(place(8), place(8)+".selected")
	ayse.click(place(3), landed(3))
	ayse.click(place(6), `#confirm[value="53: 8/3 6/3"]`) // its only move
	ayse.click("#confirm:enabled", `#page:not(.tapped) [data-ply="1"]`)

	// Pitfall 31.
	onPhone := eval[bool](ayse, `document.querySelector("#open-chat").checkVisibility()`) // WebKit's window stays wide.
	if onPhone {
		ayse.openSheet("chat")
	}
	ayse.fill("#message", "saat ")
	baris.ask(game+"/turn", "ply=1&turn=15: 24/23 13/8")
	ayse.await(`[data-ply="2"]`)
	ayse.check("go on typing", ayse.typeKeys("3 ok"+kb.Enter))
	ayse.says(".message", "saat 3 ok")
	ayse.await("#number-5:checked")
	if onPhone {
		ayse.closeSheet("chat")
	}

	ayse.visit("/rules")
	baris.ask(game+"/resign", "x=")
	eval[bool](ayse, "history.back(), true")
	ayse.says(".result", "You won")

	ayse.click("#review", ".graph")
	ayse.click("#forward", `#turn-card[data-at="1"]`)
	ayse.click("#last", `#turn-card[data-at="2"]`)
	until[bool](ayse, "location.pathname.endsWith('/replay/2') || null")
}
