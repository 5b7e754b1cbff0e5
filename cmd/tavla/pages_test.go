package main

import (
	"compress/gzip"
	"io"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// tooSmall lists the controls that a finger has less than 44 pixels of. Links within a sentence are let
// off, and so are places on a board or a graph, and the seven choices of days, which share one row.
const tooSmall = `[...document.querySelectorAll("a, button, summary, select, textarea, input, label:has(input)")].filter(e => {
	const box = e.getBoundingClientRect();
	return e.checkVisibility() && !e.closest(".board, .spots, .graph, .unseen, label input") && getComputedStyle(e).display != "inline"
		&& (box.height < 43.5 || box.width < (e.querySelector("[name=days]") ? 38 : 43.5));
}).map(e => e.outerHTML.slice(0, 80) + Math.round(e.offsetWidth) + "x" + e.offsetHeight).join("\n")`

func TestPagesAreFitForAFingerAndAxeFindsNothingSeriousInEitherTheme(t *testing.T) {
	file := must(os.Open("testdata/axe.min.js.gz"))
	defer file.Close()
	axe := string(must(io.ReadAll(must(gzip.NewReader(file)))))

	s := startServer(t)
	ayse, baris, playing := newGameOn(t, s)
	s.command(t, "add-moderator", "baris")
	s.command(t, "banner", "Back at nine")
	seat := func() string {
		return baris.post(ayse.post("/challenges", "opponent=baris&days=3&rated=on")+"/accept", "")
	}
	picking, over, link := seat(), seat(), ayse.post("/challenges", "")
	ayse.post(over+"/abort", "")
	ayse.post(playing+"/turn", "ply=0&turn=53: 8/3 6/3")
	ayse.post(playing+"/offer-draw", "")
	ayse.post(playing+"/chat", "text=Merhaba")
	ayse.post(over+"/rematch", "")
	ayse.post("/challenges", "listed=on")
	ayse.post("/settings/vacation", "days=2")
	computer := baris.post("/challenges", "bot=1")
	rated := seat()
	ayse.post(rated+"/pick", "number=5")
	baris.post(rated+"/pick", "number=3")
	ayse.post(rated+"/resign", "")
	match := baris.post(ayse.post("/challenges", "opponent=baris&rules=v2&points=5")+"/accept", "")
	ayse.post(match+"/pick", "number=5")
	baris.post(match+"/pick", "number=3")
	ayse.post(match+"/resign", "")
	replay := strings.TrimSuffix(baris.post("/imports", "record="+url.QueryEscape(thrownRace)), "0")
	baris.visit(replay + "1")
	baris.await(".graph")
	live := seatLive(ayse, baris, "clock=3600+0&public=on")
	ayse.post(live+"/pick", "number=5")
	baris.post(live+"/pick", "number=3")
	ayse.post(live+"/turn", "ply=0&turn=53: 8/3 6/3")
	baris.post(live+"/turn", "ply=1&turn=15: 24/23 13/8")
	baris.post("/users/ayse/follow", "")
	seeker := newPlayer(t, s, "cem")
	home := baris.post("/clubs", "name=Moda&listed=on")
	ayse.post(home+"/join", "")
	baris.post(home+"/announce", "text=Selam")
	events := []string{home, home + "/members", "/ladder", "/tournaments/new"}
	for _, format := range []string{"round-robin", "knockout"} {
		cup := baris.post("/tournaments", "name=Kupa&days=3&format="+format)
		ayse.post(cup+"/join", "")
		baris.post(cup+"/join", "")
		baris.post(cup+"/start", "")
		events = append(events, cup)
	}
	ayse.post("/ladder/join", "")
	baris.post("/ladder/join", "")
	baris.post(playing+"/report", "cause=abuse&message=1")
	events = append(events, playing+"/report", "/moderation/reports/1", "/settings/programs")
	ayse.visit("/offline") // The page of a live game would leave by itself once she has signed out.
	ayse.post("/logout", "")
	for theme, width := range map[string]int64{"light": 360, "dark": 1280} {
		for b, paths := range map[*browser][]string{
			&ayse: {"/", "/signup", "/login", "/recover", "/rules", "/learn/1", "/learn/2?turn=41:18/13", "/learn/2?turn=21:8/5", "/local", "/none", link, playing,
				"/puzzles", "/puzzles/1?show=answer", "/analysis", "/leaderboard", "/learn/10", "/learn/11", "/editor", "/watch", "/offline", "/about", playing + "/record?view=on",
			},
			&seeker: {seeker.post("/lobby/seek", "clock=600+5"), "/tournaments", "/clubs"},
			&baris: append(events,
				"/", "/history", "/notifications", "/settings", "/users/ayse", "/challenges/new", "/users/computer-3", "/lobby", "/users?q=a",
				picking, playing, playing+"/plan", over, computer, match, "/history?result=won", live, "/following", "/imports", replay+"1", replay+"1/retry",
			),
		} {
			b.post("/settings/preferences", "theme="+theme)
			b.do("resize", chromedp.EmulateViewport(width, 640))
			for _, path := range paths {
				b.visit(path)
				faults := eval[string](*b, axe+`; document.querySelector(".reveal")?.remove(); axe.run({resultTypes: ["violations"], preload: false}).then(r => r.violations
					.filter(v => ["serious", "critical"].includes(v.impact)).map(v => v.id + ": " + v.nodes.map(n => n.target)).join("\n"))`)
				same(t, path+" in the "+theme+" theme", faults, "")
				same(t, "too small on "+path, eval[string](*b, tooSmall), "")
			}
		}
	}
}

func TestAFirstVisitToAGameIsUnder100KBAndASecondFetchesOnlyThePage(t *testing.T) {
	ayse, _, game := newGame(t)
	devtools(ayse, network.ClearBrowserCache, cdp.Empty{})
	ayse.visit(game)
	const fetched = `performance.getEntries().filter(e => e.transferSize > 0)`
	weight := eval[int](ayse, fetched+".reduce((sum, e) => sum + e.transferSize, 0)")
	t.Logf("a first visit is %d bytes", weight)
	if weight < 30_000 || weight >= 100_000 { // htmx and our own files alone are over 30 KB
		t.Errorf("a first visit is %d bytes", weight)
	}
	ayse.visit(game + "?again")
	same(t, "fetched again", eval[string](ayse, fetched+".map(e => e.name).filter(name => /\\.(js|css)|wood/.test(name)).join()"), "")
}

func TestTheSiteCanBeInstalled(t *testing.T) {
	b := newWholeBrowser(t, startServer(t))
	b.visit("/")
	for _, fault := range devtools(b, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors {
		t.Error(fault.ErrorID)
	}
}

func TestWithNoConnectionTheAppSaysSo(t *testing.T) {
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
	b := newBrowser(t, startServer(t))
	b.visit("/editor")
	b.click("[value=clear]", ".board:not(:has(.checkers [href='#checker']))")
	eval[bool](b, `[3, 3, 5].forEach(at => document.querySelector(".spots [value='" + at + "']").click()), true`)
	b.says(".player.light .pips", "11")
	b.do("reload", chromedp.Reload())
	b.says(".player.light .pips", "11")
}
