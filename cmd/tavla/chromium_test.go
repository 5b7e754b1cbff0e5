package main

import (
	"cmp"
	"context"
	"encoding/json"
	"os"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// chromiums are the names that Chromium goes by.
var chromiums = []string{cmp.Or(os.Getenv("CHROMIUM"), "chromium"), "chromium-browser", "google-chrome",
	"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"}

func chromium(t *testing.T) string {
	t.Helper()
	return installed(t, "Chromium", chromiums...)
}

// chromeTab is a driver that speaks the DevTools protocol.
type chromeTab struct{ ctx context.Context }

func (c chromeTab) do(steps ...chromedp.Action[chromedp.Void]) error {
	ctx, cancel := context.WithTimeout(c.ctx, patience)
	defer cancel()
	return chromedp.Do(ctx, steps...)
}

func (c chromeTab) navigate(url string) error { return c.do(chromedp.Navigate(url)) }

func (c chromeTab) clickAt(at point) error { return c.do(chromedp.MouseClickXY(at.X, at.Y)) }

func (c chromeTab) typeKeys(text string) error { return c.do(chromedp.KeyEvent(text)) }

func (c chromeTab) evaluate(script string) (json.RawMessage, error) {
	ctx, cancel := context.WithTimeout(c.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[json.RawMessage](script, chromedp.EvalAwaitPromise))
}

func (b browser) tabContext() context.Context { return b.driver.(chromeTab).ctx }

// newBrowser starts Chromium, as its headless shell if that is installed: it takes a fraction of the time.
func newBrowser(t *testing.T, s *server) browser {
	t.Helper()
	return launch(t, s, installed(t, "Chromium", append([]string{"chromium-headless-shell"}, chromiums...)...))
}

// newWholeBrowser is for what the headless shell leaves out, such as notifications and installing.
func newWholeBrowser(t *testing.T, s *server) browser {
	t.Helper()
	return launch(t, s, chromium(t))
}

func launch(t *testing.T, s *server, program string) browser {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program), chromedp.DisableGPU,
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
	b := browser{chromeTab{ctx}, t, s.url}
	b.watchForFaults()
	return b
}

// watchForFaults fails the test on a script's error or a breach of the
// Content-Security-Policy.
func (b browser) watchForFaults() {
	var faults sync.Map
	err := chromedp.Listen(b.tabContext(), func(event any) {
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
	ctx, cancel := context.WithTimeout(b.tabContext(), patience)
	defer cancel()
	result, err := chromedp.Call(ctx, name, params)
	if err != nil {
		b.t.Fatal(err)
	}
	return result
}

func (b browser) do(what string, steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	b.check(what, b.driver.(chromeTab).do(steps...))
}
