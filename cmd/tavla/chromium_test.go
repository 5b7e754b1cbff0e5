package main

import (
	"cmp"
	"context"
	"encoding/json"
	"os"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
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

// quickestChromium is the headless shell if it is installed, which takes a fraction of the time.
func quickestChromium(t *testing.T) string {
	t.Helper()
	return installed(t, "Chromium", append([]string{"chromium-headless-shell"}, chromiums...)...)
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

// startChromium returns the context of a new Chromium's first tab, and a function that ends the program.
func startChromium(program string) (_ context.Context, stop func(), _ error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("accept-lang", "en"), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP "+homeName+" 127.0.0.1"))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // Chromium will not start as root without it.
	}
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, cancel := chromedp.NewContext(allocator)
	return ctx, func() { cancel(); release() }, chromedp.Do(ctx)
}

// sharedChromium is started by the first test that needs it, and stopped by TestMain.
var sharedChromium struct {
	once sync.Once
	ctx  context.Context
	stop func()
	err  error
}

// newBrowser opens a tab with cookies, storage and a cache of its own, in the Chromium that all tests share.
func newBrowser(t *testing.T, s *server) browser {
	t.Helper()
	program := quickestChromium(t)
	shared := &sharedChromium
	shared.once.Do(func() { shared.ctx, shared.stop, shared.err = startChromium(program) })
	if shared.err != nil {
		t.Fatal(shared.err)
	}
	ctx, cancel := chromedp.NewContext(shared.ctx, chromedp.WithNewBrowserContext())
	t.Cleanup(cancel)
	return asPhone(ctx, t, s)
}

// newWholeBrowser starts a Chromium for one test, with what the headless shell leaves out, such as
// notifications and installing.
func newWholeBrowser(t *testing.T, s *server) browser {
	t.Helper()
	ctx, stop, err := startChromium(chromium(t))
	t.Cleanup(stop)
	if err != nil {
		t.Fatal(err)
	}
	return asPhone(ctx, t, s)
}

// asPhone gives a tab a small touch screen.
func asPhone(ctx context.Context, t *testing.T, s *server) browser {
	t.Helper()
	if err := chromedp.Do(ctx, chromedp.EmulateViewport(360, 640, chromedp.EmulateTouch)); err != nil {
		t.Fatal(err)
	}
	b := browser{chromeTab{ctx}, t, s.url}
	b.watchForFaults()
	return b
}

// reduceMotion turns the pages' animations off. Drawing them is much of the cost of a long game.
func reduceMotion(browsers ...browser) { preferMotion("reduce", browsers) }

func restoreMotion(browsers ...browser) { preferMotion("no-preference", browsers) }

func preferMotion(value string, browsers []browser) {
	for _, b := range browsers {
		devtools(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
			Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: value}},
		})
	}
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
