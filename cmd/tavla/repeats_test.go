package main

import (
	"net/http"
	"net/http/httptest"
	"testing"
)

// Pitfall 60.
func TestASecondTapOnSignUpDuringASlowReplyShowsTheRecoveryCode(t *testing.T) {
	t.Parallel()
	b, w := wired(newBrowser(t, startServer(t)))
	b.visit("/signup")
	b.fill("#username", "ayse")
	b.fill("#password", "correct horse")
	stored := make(chan struct{})
	w.once("POST /signup", func(_ http.ResponseWriter, r *http.Request) {
		w.site.ServeHTTP(httptest.NewRecorder(), r)
		close(stored)
		<-r.Context().Done()
	})
	// The page taps for itself, since DevTools cannot reach one that is being left. Its second tap comes
	// once the first has been stored, and seems to come a minute later.
	w.once("GET /stored", func(http.ResponseWriter, *http.Request) { <-stored })
	eval[bool](b, `{
		const tap = () => document.querySelector("main button.primary").click();
		fetch("/stored").then(() => {
			Object.defineProperty(Event.prototype, "timeStamp", {value: performance.now() + 60000});
			tap();
		});
		setTimeout(tap);
	} true`)
	b.await(".recovery .copyable")
	b.await(`body[data-player="ayse"]`)
}
