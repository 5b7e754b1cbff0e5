package main

import (
	"testing"

	"github.com/chromedp/cdproto/page"
)

// Pitfall 51.
func TestAPlayerSeesAGamesEndAndIsCalledBackFromItsReview(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	ayse, baris := newPlayer(t, s, "ayse"), newPlayer(t, s, "baris")
	game := seatLive(ayse, baris, "clock=600+5&rules=v2&points=5")
	baris.visit("/rules")
	ayse.post(game+"/pick", "number=5")
	baris.post(game+"/pick", "number=3")
	ayse.post(game+"/turn", "ply=0&turn=53: 8/3 6/3")
	ayse.await(`.game[data-ply="1"]`)

	// The header hears of the next game before the page has the end of this one.
	eval[bool](ayse, `window.slow = true; document.querySelector("#follower")
		.addEventListener("htmx:confirm", event => slow && event.preventDefault()); true`)
	baris.post(game+"/resign", "")
	ayse.await("#live-game:not([hidden])")
	eval[bool](ayse, `slow = false; document.body.dispatchEvent(new Event("pulse"))`)
	ayse.says(".result", "baris resigned")
	ayse.click("#page:not(.tapped) #review", ".replay")

	ayse.says("#live-game", "baris is waiting for you")
	ayse.says("#live-game .timer", "10:")
	inHeader := `document.querySelector("#live-game").getBoundingClientRect().bottom <=
		document.querySelector(".board").getBoundingClientRect().top`
	same(t, "the call is clear of the board and its controls", eval[string](ayse, "String("+inHeader+")"), "true")
	ayse.click("#live-game", "#last-game")
}

// Pitfall 51.
func TestTheScreenStaysOnWhileSeekingOrSeatedAndSoundOutlivesALock(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	ayse, baris := newPlayer(t, s, "ayse"), newPlayer(t, s, "baris")
	// A browser with no screen gives no wake lock, so this one stands in for it.
	devtools(ayse, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{
		Source: `navigator.wakeLock.request = async () => window.lock = {release() { this.released = true }, released: false};
			window.AudioContext = class extends AudioContext { constructor() { super(); window.audio = this } }`,
	})
	const awake, asleep = "window.lock?.released === false || null", "window.lock?.released || null"
	ayse.visit("/new/anyone")
	same(t, "the lock, with no reason for one", eval[string](ayse, "typeof lock"), "undefined")
	ayse.click("#seek", "#about")
	until[bool](ayse, awake)
	game := baris.post("/lobby/seek", "clock=600+5&any=on")
	ayse.await("[data-seated]")
	until[bool](ayse, awake)
	ayse.hide("true")
	until[bool](ayse, asleep)
	ayse.hide("false")
	until[bool](ayse, awake)

	baris.post(game+"/pick", "number=5")
	ayse.await("#other-locked") // A tap would be lost if the news replaced the page under it.
	ayse.pick(3, `.game[data-standing="idle"] .pips`)
	baris.post(game+"/turn", "ply=0&turn=53: 8/3 6/3")
	until[bool](ayse, `window.audio?.state == "running" || null`)
	eval[bool](ayse, "audio.suspend().then(() => true)")
	ayse.post(game+"/turn", "ply=1&turn=15: 24/23 13/8")
	baris.post(game+"/turn", "ply=2&turn=61: 13/7 8/7")
	until[bool](ayse, `audio.state == "running" || null`)

	baris.post(game+"/resign", "")
	until[bool](ayse, asleep)
}
