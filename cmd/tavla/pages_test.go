package main

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

func TestAFirstVisitToAGameIsUnder100KBAndASecondFetchesOnlyThePage(t *testing.T) {
	t.Parallel()
	ayse, _, game := newGame(t)
	ayse.visit("/rules")
	devtools(ayse, network.ClearBrowserCache, cdp.Empty{})
	ayse.visit(game)
	const fetched = `performance.getEntries().filter(e => e.transferSize > 0)`
	weight := eval[int](ayse, fetched+".reduce((sum, e) => sum + e.transferSize, 0)")
	t.Logf("a first visit is %d bytes", weight)
	if weight < 30_000 || weight >= 100_000 { // htmx and our own files alone are over 30 KB
		t.Errorf("a first visit is %d bytes", weight)
	}
	ayse.visit(game + "?again")
	same(t, "fetched again",
		eval[string](ayse, fetched+".map(e => e.name).filter(name => /\\.(js|css)|wood/.test(name)).join()"), "")
}

func TestTheSiteCanBeInstalled(t *testing.T) {
	t.Parallel()
	b := newWholeBrowser(t, startServer(t))
	b.visit("/")
	for _, fault := range devtools(b, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors {
		t.Error(fault.ErrorID)
	}
}

func TestWithNoConnectionTheAppSaysSo(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	b := newBrowser(t, s)
	b.visit("/")
	eval[bool](b, "navigator.serviceWorker.ready.then(() => true)")
	s.stop(t)
	b.visit("/rules")
	same(t, "styled", eval[string](b, `getComputedStyle(document.querySelector("#offline")).display`), "grid")
	s.start(t, strings.TrimPrefix(s.url, "http://"))
	b.click("#offline .primary", ".glossary")
}

func TestQuickTapsInThePositionEditorAllCount(t *testing.T) {
	t.Parallel()
	b := newBrowser(t, startServer(t))
	b.visit("/editor")
	b.openSheet("game-menu")
	b.click("[value=clear]", ".board:not(:has(.checkers [href='#checker']))")
	eval[bool](b, `[3, 3, 5].forEach(at => document.querySelector(".spots [value='" + at + "']").click()), true`)
	b.says(".player.light .pips", "11")
	b.do("reload", chromedp.Reload())
	b.says(".player.light .pips", "11")
}
