package main

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/page"
)

func TestASecondTapOnLaterLeavesTheNextGameAlone(t *testing.T) {
	t.Parallel()
	const later = `form[action$="/later"] button`
	ayse, baris, first := newGame(t)
	second := baris.post(ayse.post("/challenges", "opponent=baris&days=3")+"/accept", "")
	ayse.post(second+"/pick", "number=5")
	baris.post(second+"/pick", "number=3")
	ayse.post(baris.post("/challenges", "opponent=ayse&days=7")+"/accept", "")

	ayse.visit(first)
	ayse.openSheet("game-menu")
	finger := ayse.middleOf(later)
	tapOnArrival := fmt.Sprintf(`addEventListener("DOMContentLoaded", () => {
		const tap = new MouseEvent("click", {bubbles: true, cancelable: true, detail: 1, clientX: %v, clientY: %v});
		document.body.dataset.taken = document.querySelector(%q).dispatchEvent(tap);
	})`, finger.X, finger.Y, later)
	devtools(ayse, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{
		Source: tapOnArrival,
	})
	ayse.click(later, "[data-taken]")
	same(t, "the page, and whether it took the tap",
		eval[string](ayse, `location.pathname + " " + document.body.dataset.taken`), second+" false")
}
