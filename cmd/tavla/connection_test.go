package main

import (
	"bytes"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"zarsiztavla/engine"
)

// wire is a proxy between a browser and the site, on which requests can be held up or lost.
type wire struct {
	site   http.Handler
	faults sync.Map
	proxy  *httptest.Server
	down   atomic.Bool
}

// wired has a browser reach the site through a wire from now on. Cookies take no notice of a port.
func wired(b browser) (browser, *wire) {
	w := &wire{site: httputil.NewSingleHostReverseProxy(must(url.Parse(b.site)))}
	w.proxy = httptest.NewServer(w)
	b.t.Cleanup(func() {
		_ = b.navigate("about:blank") // which ends its event stream
		w.proxy.CloseClientConnections()
		w.proxy.Close()
	})
	b.site = w.proxy.URL
	return b, w
}

func (w *wire) ServeHTTP(reply http.ResponseWriter, r *http.Request) {
	if w.down.Load() {
		panic(http.ErrAbortHandler)
	}
	if fault, set := w.faults.LoadAndDelete(r.Method + " " + r.URL.Path); set {
		fault.(http.HandlerFunc)(reply, r)
	} else {
		w.site.ServeHTTP(reply, r)
	}
}

// cut drops every connection, until mend is called.
func (w *wire) cut() (mend func()) {
	w.down.Store(true)
	w.proxy.CloseClientConnections()
	return func() { w.down.Store(false) }
}

// once has a handler stand in for the site, for the next such request.
func (w *wire) once(request string, fault http.HandlerFunc) { w.faults.Store(request, fault) }

// hold keeps the next such request waiting. caught is closed once it has come.
func (w *wire) hold(request string) (caught chan struct{}, release func()) {
	caught, released := make(chan struct{}), make(chan struct{})
	w.once(request, func(reply http.ResponseWriter, r *http.Request) {
		r.Body = io.NopCloser(bytes.NewReader(must(io.ReadAll(r.Body)))) // or its end would go unnoticed
		close(caught)
		select {
		case <-released:
			w.site.ServeHTTP(reply, r)
		case <-r.Context().Done():
		}
	})
	return caught, func() { close(released) }
}

// drafted has ayse's first turn made on the board, and not yet confirmed.
func drafted(t *testing.T) (ayse tapping, baris client, game string, w *wire) {
	t.Helper()
	s := startServer(t)
	b, baris := newPlayer(t, s, "ayse"), s.signUp("baris")
	game = baris.ask(b.post("/challenges", "opponent=baris")+"/accept", "x=")
	b.post(game+"/pick", "number=5")
	baris.ask(game+"/pick", "number=3")
	ayse.browser, w = wired(b)
	ayse.visit(game)
	ayse.move(13, 5)
	return ayse, baris, game, w
}

// Pitfall 29.
func TestARefreshNeverTakesThePlaceOfATurn(t *testing.T) {
	t.Parallel()
	ayse, baris, game, w := drafted(t)
	refreshing, _ := w.hold("GET " + game)
	baris.ask(game+"/chat", "text=bir")
	baris.ask(game+"/chat", "text=iki")
	<-refreshing
	sending, release := w.hold("POST " + game + "/turn")
	ayse.confirm()
	<-sending
	baris.ask(game+"/chat", "text=son")
	eval[bool](ayse.browser, `document.body.dispatchEvent(new Event("changed"))`)
	ayse.says("#prompt", "Sending your turn")
	release()
	ayse.await(`.game[data-ply="1"]`)
	ayse.says("#chat-log", "son")
}

// Pitfall 29.
func TestAHintDoesNotCancelATurnAndIsDrawnOnTheBoardThatItIsFor(t *testing.T) {
	t.Parallel()
	b, w := wired(newBrowser(t, startServer(t)))
	b.visit("/")
	game := b.post("/challenges", "bot=3") // The coach, which might stop the turn, is off at this level.
	b.post(game+"/pick", "number=6")       // the computer never picks it
	b.visit(game)
	finger := tapping{b}
	finger.move(24, 18)
	b.click("#hint", ".game:has(.advice):has(#undo:disabled)")

	b.visit(game)
	p := must(engine.ParsePosition(b.position()))
	sending, release := w.hold("POST " + game + "/turn")
	play(finger, quickest(p))
	<-sending
	b.click("#page:not(.tapped) #hint", "#toast:not(:empty)")
	b.says("#toast", "still on its way")
	release()
	b.await(`.game:not([data-ply="0"])`)
}

// Pitfall 30.
func TestATurnThatGetsNoAnswerIsSentAgain(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]func(w *wire, request string){
		"a request that hangs": func(w *wire, request string) { w.hold(request) },
		"a proxy's own page": func(w *wire, request string) {
			w.once(request, func(reply http.ResponseWriter, _ *http.Request) { http.Error(reply, "Web server is down", 521) })
		},
		"a reply that is lost": func(w *wire, request string) {
			w.once(request, func(reply http.ResponseWriter, r *http.Request) {
				w.site.ServeHTTP(httptest.NewRecorder(), r)
				reply.WriteHeader(http.StatusBadGateway)
			})
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			ayse, _, game, w := drafted(t)
			fault(w, "POST "+game+"/turn")
			eval[int](ayse.browser, "htmx.config.timeout = 1000")
			ayse.confirm()
			ayse.says("#toast", "Your turn has been sent")
			ayse.await(`.game[data-ply="1"]:not(:has(.problem))`)
		})
	}
}

func TestATurnThatTheSiteHasNoRoomForSaysSoAndIsSentAgain(t *testing.T) {
	t.Parallel()
	ayse, _, game, w := drafted(t)
	refuse := func(reply http.ResponseWriter, _ *http.Request) {
		reply.Header().Set("Retry-After", "2")
		reply.Header().Set("X-Tavla", "page")
		http.Error(reply, "Too busy", http.StatusServiceUnavailable)
	}
	w.once("POST "+game+"/turn", refuse)
	eval[bool](ayse.browser, `new MutationObserver(() => window.prompted += document.querySelector("#prompt").textContent)
		.observe(document.querySelector("#prompt"), {childList: true}); true`)
	ayse.confirm()
	ayse.says("#toast", "Your turn has been sent")
	ayse.await(`.game[data-ply="1"]:not(:has(.problem))`)
	prompted := eval[string](ayse.browser, "window.prompted")
	if !strings.Contains(prompted, "The site is busy") || strings.Contains(prompted, "No connection") {
		t.Errorf("meanwhile the prompt said %q", prompted)
	}
}

func TestATurnConfirmedWithNoConnectionGoesOnceItIsBack(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	ayse, _, game := newGameOn(t, s)
	ayse.visit(game)
	s.stop(t)
	play(tapping{ayse}, must(engine.RestoreTurn("53: 8/3 6/3")))
	ayse.says("#prompt", "your turn will go once it is back")
	s.start(t, strings.TrimPrefix(s.url, "http://"))
	ayse.says("#toast", "Your turn has been sent")
	ayse.says(".turns", "53: 8/3 6/3")
}

// Pitfall 32.
func TestANoteIsSavedOnLeavingAtOnce(t *testing.T) {
	t.Parallel()
	ayse, _, game := newGame(t)
	ayse.visit(game)
	ayse.fromMenu("#open-note", "#note:popover-open")
	ayse.fill("#note-text", "önce")
	ayse.says("#note-said", "Saved.")
	eval[bool](ayse, "window.setTimeout = () => 0; true") // so that only leaving can save it
	ayse.check("type", ayse.typeKeys(" sonra"))
	ayse.await("#note:has(#note-said[hidden])")
	ayse.visit("/rules")
	until[bool](ayse, `(fetch("`+game+`").then(r => r.text())
		.then(page => window.saved = page.includes("önce sonra")), window.saved || null)`)
}

func TestAReplayThatCannotBeSteppedStaysWhole(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	b := newBrowser(t, s)
	b.visit("/imports")
	b.visit(b.post("/imports", "record="+url.QueryEscape(thrownRace)))
	b.await(".graph")
	eval[bool](b, "navigator.clipboard.writeText = async () => {}; true")
	b.openSheet("game-menu")
	b.openSheet("sharing")
	b.click("[data-copy]", "[data-copy][data-label]")
	eval[bool](b, `document.querySelector("#game-menu").hidePopover(), true`)
	b.click("#forward", `#turn-card[data-at="1"]`)
	b.await(`[data-share$="/replay/1"] + [data-copy$="/replay/1"]`)
	same(t, "after a step", eval[string](b, `document.querySelector("[data-copy]").textContent`), "Copy link")

	for range 150 { // Safari allows 100
		eval[bool](b, `{
			history.replaceState = () => window.changes = (window.changes ?? 0) + 1;
			const card = document.querySelector("#turn-card");
			card.replaceWith(card.cloneNode(true)); // as if a step had arrived
			document.querySelector("#page").dispatchEvent(new Event("htmx:afterSettle"));
		}`)
	}
	same(t, "some changes of address", eval[string](b, "String(window.changes > 0)"), "true")
	same(t, "too many changes of address", eval[string](b, "String(window.changes > 100)"), "false")

	s.stop(t)
	b.click("#forward", "#toast:not(:empty)")
	b.await(`.replay:has(#turn-card[data-at="1"]) .turns [data-ply="1"][aria-current=true]`)
}
