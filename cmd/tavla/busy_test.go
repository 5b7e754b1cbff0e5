package main

import (
	"net/http"
	"testing"
	"time"
)

func TestAWatchersPageThatIsRefusedTriesAgainQuietlyWhenItIsToldTo(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	d := newDuel(s.signUp("ayse"), s.signUp("baris"))
	b, w := wired(newBrowser(t, s))
	b.visit(d.path)
	// With no ticks, only the retry can bring the news.
	eval[bool](b, `for (let id = setInterval(() => {}); id; id--) clearInterval(id);
		new MutationObserver(() => window.toasted ||= document.querySelector("#toast").textContent)
			.observe(document.querySelector("#toast"), {childList: true}); true`)
	times := make(chan time.Time, 3)
	refuse := func(status int, then http.HandlerFunc) http.HandlerFunc {
		return func(reply http.ResponseWriter, _ *http.Request) {
			times <- time.Now()
			w.once("GET "+d.path, then)
			reply.Header().Set("Retry-After", "1")
			reply.Header().Set("X-Tavla", "page")
			reply.Header().Set("HX-Retarget", "#toast")
			http.Error(reply, "Too busy", status)
		}
	}
	serve := func(reply http.ResponseWriter, r *http.Request) {
		times <- time.Now()
		w.site.ServeHTTP(reply, r)
	}
	w.once("GET "+d.path, refuse(http.StatusServiceUnavailable, refuse(http.StatusTooManyRequests, serve)))
	d.play(1)
	b.await(`.game[data-ply="1"]`)
	first, second, third := <-times, <-times, <-times
	if pause := min(second.Sub(first), third.Sub(second)); pause < time.Second {
		t.Errorf("it tried again after %v", pause)
	}
	same(t, "what it said", eval[string](b, `window.toasted ?? ""`), "")
}
