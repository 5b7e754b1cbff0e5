package main

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestKeysDoNotReachTheBoardUnderASheetAndEscapeClosesIt(t *testing.T) {
	t.Parallel()
	c := newCast(t)
	b := newBrowser(t, c.server)
	guest, computer := c.withComputer()
	b.show(screen{reader: guest, path: computer, ready: "#number-6:checked"})
	other := eval[string](b, `document.querySelector("#move [name=number]:enabled:not(:checked)").value`)

	b.openSheet("game-menu")
	b.do("press a number, then Escape", chromedp.KeyEvent(other+kb.Escape))
	b.await("#game-menu:not(:popover-open)")
	b.await("#number-6:checked")

	b.do("press the number again", chromedp.KeyEvent(other))
	b.await("#number-" + other + ":checked")
}

func TestTheMenuCallsOnlyWhenAnotherGameWaits(t *testing.T) {
	t.Parallel()
	c := newCast(t)
	b := newBrowser(t, c.server)
	const count = "#open-site-menu .count"
	first := c.seat("days=3")
	b.show(screen{reader: c.ali, path: first, ready: count})
	b.shows(count, false)

	c.seat("days=3")
	b.visit(first)
	b.shows(count, true)
}
