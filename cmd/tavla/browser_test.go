package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// patience is how long a page may take to do something before a test fails.
const patience = 30 * time.Second

// chromium finds the browser. Without one a test is skipped, except in CI.
func chromium(t *testing.T) string {
	t.Helper()
	for _, name := range []string{
		os.Getenv("CHROMIUM"), "chromium", "chromium-browser", "google-chrome",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
	} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") != "" {
		t.Fatal("Chromium was not found, and CI must run the browser tests.")
	}
	t.Skip("The browser tests were skipped: Chromium is not on PATH, and $CHROMIUM does not name it.")
	return ""
}

// The Makefile shows this test's message when it is skipped.
func TestChromiumIsThere(t *testing.T) {
	if err := exec.Command(chromium(t), "--version").Run(); err != nil {
		t.Error(err)
	}
}

// browser is a Chromium with a profile of its own, at the size of a phone.
type browser struct {
	t    *testing.T
	ctx  context.Context
	site string
}

func newBrowser(t *testing.T, s *server) browser {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(chromium(t)), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("accept-lang", "en"))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // Chromium will not start as root without it
	}
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, cancel := chromedp.NewContext(allocator)
	t.Cleanup(func() { cancel(); release() })
	if err := chromedp.Do(ctx, chromedp.EmulateViewport(360, 640, chromedp.EmulateTouch)); err != nil {
		t.Fatal(err)
	}
	b := browser{t, ctx, s.url}
	b.watchForFaults()
	return b
}

// watchForFaults fails the test on a script's error or a breach of the
// Content-Security-Policy.
func (b browser) watchForFaults() {
	var faults sync.Map
	err := chromedp.Listen(b.ctx, func(event any) {
		switch e := event.(type) {
		case *runtime.EventExceptionThrown:
			faults.Store(e.ExceptionDetails.Exception.Description, true)
		case *log.EventEntryAdded:
			if e.Entry.Source == "security" {
				faults.Store(e.Entry.Text, true)
			}
		}
	})
	if err != nil {
		b.t.Fatal(err)
	}
	b.t.Cleanup(func() {
		for fault := range faults.Range {
			b.t.Errorf("the page reported: %v", fault)
		}
	})
}

// devtools sends one command of the DevTools protocol.
func devtools[P, R any](b browser, name cdp.Command[P, R], params P) R {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	result, err := chromedp.Call(ctx, name, params)
	if err != nil {
		b.t.Fatal(err)
	}
	return result
}

func (b browser) do(what string, steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	if err := chromedp.Do(ctx, steps...); err != nil {
		b.t.Fatalf("%s: %v\nThe page says: %s", what, err, eval[string](b, "document.body.innerText"))
	}
}

func eval[T any](b browser, script string) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	value, err := chromedp.Run(ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	if err != nil {
		b.t.Fatalf("%.200s: %v", script, err)
	}
	return value
}

func (b browser) visit(path string) {
	b.t.Helper()
	b.do("visit "+path, chromedp.Navigate(b.site+path))
}

// until asks a loaded page a question until the answer is not null. It holds on
// to no element, so a page that changes or is left meanwhile does no harm.
func until[T any](b browser, question string) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	ask := chromedp.Evaluate[[]T]("[document.readyState == 'complete' ? " + question + " : null].filter(answer => answer != null)")
	for again := time.Tick(10 * time.Millisecond); ; <-again {
		answers, err := chromedp.Run(ctx, ask)
		if err == nil && len(answers) == 1 {
			return answers[0]
		}
		if ctx.Err() != nil {
			b.t.Fatalf("no answer to %s\nThe page says: %s", question, eval[string](b, "document.body.innerText"))
		}
	}
}

func (b browser) await(selector string) {
	b.t.Helper()
	until[bool](b, fmt.Sprintf("document.querySelector(%q) && true", selector))
}

type point struct{ X, Y float64 }

// middleOf scrolls to an element, and waits until nothing covers it.
func (b browser) middleOf(selector string) point {
	b.t.Helper()
	return until[point](b, fmt.Sprintf(`(element => {
		if (!element) return null;
		element.scrollIntoView({block: "nearest"});
		const box = element.getBoundingClientRect(), X = box.x + box.width / 2, Y = box.y + box.height / 2;
		return element.contains(document.elementFromPoint(X, Y)) ? {X, Y} : null;
	})(document.querySelector(%q))`, selector))
}

// click presses the mouse on an element, and waits for what should follow.
func (b browser) click(selector, outcome string) {
	b.t.Helper()
	at := b.middleOf(selector)
	b.do("click "+selector, chromedp.MouseClickXY(at.X, at.Y))
	b.await(outcome)
}

func (b browser) fill(selector, text string) {
	b.t.Helper()
	b.click(selector, selector+":focus")
	b.do("type into "+selector, chromedp.KeyEvent(text))
}

func (b browser) text(selector string) string {
	b.t.Helper()
	return until[string](b, fmt.Sprintf("document.querySelector(%q)?.textContent", selector))
}

// signUp fills in the form that is showing.
func (b browser) signUp(name string) {
	b.t.Helper()
	b.fill("#username", name)
	b.fill("#password", "correct horse")
	b.click("main button.primary", ".recovery")
}

// says waits until an element holds some text.
func (b browser) says(selector, text string) {
	b.t.Helper()
	until[bool](b, fmt.Sprintf("document.querySelector(%q)?.textContent.includes(%q) || null", selector, text))
}

// post sends a form as the browser's user, and returns the path that it leads to.
func (b browser) post(path, form string) string {
	b.t.Helper()
	return eval[string](b, fmt.Sprintf(`fetch(%q, {method: "POST", body: new URLSearchParams(%q)})
		.then(r => r.ok ? new URL(r.url).pathname : Promise.reject(r.status))`, path, form))
}

// newPlayer is a browser that has signed up.
func newPlayer(t *testing.T, s *server, name string) browser {
	t.Helper()
	b := newBrowser(t, s)
	b.visit("/login")
	b.post("/signup", "password=correct+horse&username="+name)
	return b
}

// newGame has ayse to move first, with 5 against 3.
func newGame(t *testing.T) (ayse, baris browser, path string) {
	t.Helper()
	return newGameOn(t, startServer(t))
}

func newGameOn(t *testing.T, s *server) (ayse, baris browser, path string) {
	t.Helper()
	ayse, baris = newPlayer(t, s, "ayse"), newPlayer(t, s, "baris")
	path = baris.post(ayse.post("/challenges", "opponent=baris&days=3")+"/accept", "")
	ayse.post(path+"/pick", "number=5")
	baris.post(path+"/pick", "number=3")
	return ayse, baris, path
}
