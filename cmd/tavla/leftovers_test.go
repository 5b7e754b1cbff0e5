package main

import (
	"net/http"
	"net/http/httptest"
	"testing"
)

const outboxSize = `String(Object.keys(localStorage).filter(key => key.startsWith("unsent")).length)`

// leaveUnsent does something with no connection, and closes the page before it is back.
func leaveUnsent(b browser, w *wire, act func()) {
	b.t.Helper()
	mend := w.cut()
	act()
	b.check("close the page", b.navigate("about:blank"))
	mend()
}

// confirmOffline sends the turn that is on the board, and waits until the page has given up.
func (h tapping) confirmOffline() {
	h.confirm()
	h.says("#prompt", "or on your next visit")
}

func TestAnUnsentTurnGoesOnItsOwnersNextVisit(t *testing.T) {
	t.Parallel()
	ayse, _, game, w := drafted(t)
	leaveUnsent(ayse.browser, w, ayse.confirmOffline)

	ayse.visit("/healthz") // which runs no script
	ayse.post("/login", "username=baris&password=correct+horse")
	ayse.visit(game)
	ayse.await(`.game[data-ply="0"]`)
	same(t, "sent for another player", eval[string](ayse.browser,
		`performance.getEntriesByType("resource").map(e => e.name).filter(name => name.endsWith("/turn")).join()`), "")

	ayse.post("/login", "username=ayse&password=correct+horse")
	w.once("POST "+game+"/turn", func(reply http.ResponseWriter, r *http.Request) {
		w.site.ServeHTTP(httptest.NewRecorder(), r)
		reply.WriteHeader(http.StatusBadGateway) // The first try gets through, and its reply is lost.
	})
	ayse.visit("/rules")
	ayse.says("#leftovers .done", "The turn that you left unsent has now been played.")
	ayse.click("#leftovers a", `.game[data-ply="1"]`)
	ayse.says(".turns", "53: 13/8 8/5")
	same(t, "still kept", eval[string](ayse.browser, outboxSize), "0")
}

func TestAnUnsentTurnIsNotPlayedInALaterPosition(t *testing.T) {
	t.Parallel()
	ayse, baris, game, w := drafted(t)
	leaveUnsent(ayse.browser, w, ayse.confirmOffline)

	// She plays another turn elsewhere and takes it back, so that it is the first turn again.
	ayse.visit("/healthz")
	ayse.post(game+"/turn", "ply=0&turn=53: 8/3 6/3")
	ayse.post(game+"/offer-takeback", "")
	baris.ask(game+"/accept-takeback", "x=")
	ayse.visit(game)
	ayse.says("#leftovers .problem", "was not played")
	same(t, "still kept", eval[string](ayse.browser, outboxSize), "0")
	ayse.visit(game)
	ayse.await(`.game[data-ply="0"]`)
}

func TestAnUnsentNoteIsSavedOnTheNextVisitBelowWhatWasSavedMeanwhile(t *testing.T) {
	t.Parallel()
	ayse, _, game, w := drafted(t)
	write := func(text string) {
		leaveUnsent(ayse.browser, w, func() {
			ayse.fromMenu("#open-note", "#note:popover-open")
			ayse.fill("#note-text", text)
			ayse.says("#note-pending", "or on your next visit")
		})
	}
	write("bir")
	ayse.visit("/rules")
	ayse.says("#leftovers .done", "The note that you left unsent has now been saved.")
	ayse.visit(game)
	same(t, "the note", ayse.text("#note-text"), "bir")

	write(" iki")
	ayse.visit("/healthz")
	ayse.post(game+"/note", "text=elsewhere")
	ayse.visit(game)
	ayse.says("#note:popover-open #note-said", "Saved, below what another device")
	same(t, "still kept", eval[string](ayse.browser, outboxSize), "0")
	ayse.visit(game)
	same(t, "the note", ayse.text("#note-text"), "elsewhere\nbir iki")
}
