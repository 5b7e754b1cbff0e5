package main

import (
	"cmp"
	"compress/gzip"
	"fmt"
	"io"
	"net/url"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// tooSmall lists the controls that a finger has less than 44 pixels of. Links within a sentence are let
// off, and so are places on a board or a graph, and the seven choices of days, which share one row.
const tooSmall = `[...document.querySelectorAll("a, button, summary, select, textarea, input, label:has(input)")]
	.filter(e => {
		const box = e.getBoundingClientRect();
		return e.checkVisibility() && !e.closest(".board, .spots, .graph, .unseen, label input")
			&& getComputedStyle(e).display != "inline"
			&& (box.height < 43.5 || box.width < (e.querySelector("[name=days]") ? 38 : 43.5));
	}).map(e => e.outerHTML.slice(0, 80) + Math.round(e.offsetWidth) + "x" + e.offsetHeight).join("\n")`

// seriousFaults lists what axe finds serious or critical. To save time, it leaves out the rules of lesser impact.
const seriousFaults = `document.querySelector(".reveal")?.remove();
	axe.run({
		resultTypes: ["violations"], preload: false,
		rules: Object.fromEntries(axe._audit.rules
			.filter(rule => ["minor", "moderate"].includes(rule.impact)).map(rule => [rule.id, {enabled: false}])),
	}).then(r => r.violations.filter(v => ["serious", "critical"].includes(v.impact))
		.map(v => v.id + ": " + v.nodes.map(n => n.target)).join("\n"))`

// errorPages has the status of each page that is visited as an error. Every other page must answer with 200.
var errorPages = map[string]string{"/none": "404"}

const pageStatus = `String(performance.getEntriesByType("navigation")[0].responseStatus)`

func TestPagesAreFitForAFingerAndAxeFindsNothingSeriousInEitherTheme(t *testing.T) {
	t.Parallel()
	file := must(os.Open("testdata/axe.min.js.gz"))
	defer file.Close()
	axe := string(must(io.ReadAll(must(gzip.NewReader(file)))))

	for b, paths := range everyKindOfPage(t) {
		looks := []look{{"light", 360}, {"dark", 1280}}
		reduceMotion(*b)
		for _, path := range paths {
			b.visit(path)
			same(t, "the status of "+path, eval[string](*b, pageStatus), cmp.Or(errorPages[path], "200"))
			eval[bool](*b, axe+";true")
			for _, look := range looks {
				b.wear(look)
				same(t, path+" in the "+look.theme+" theme", eval[string](*b, seriousFaults), "")
				same(t, fmt.Sprint("too small at ", look.width, " on ", path), eval[string](*b, tooSmall), "")
			}
			slices.Reverse(looks) // The next page begins as this one ends, which saves drawing it once.
		}
	}
}

// look is a device's theme and the width of its screen.
type look struct {
	theme string
	width int64
}

// wear gives the device a look, with no motion, and waits until the page has taken it on.
func (b browser) wear(l look) {
	b.t.Helper()
	devtools(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: l.theme}, {Name: "prefers-reduced-motion", Value: "reduce"},
	}})
	b.do("resize", chromedp.EmulateViewport(l.width, 640))
	// The page for a lost connection has only the light theme.
	until[bool](b, fmt.Sprintf(`innerWidth == %d &&
		getComputedStyle(document.body).colorScheme == (location.pathname == "/offline" ? "light" : %q) || null`,
		l.width, l.theme))
}

// everyKindOfPage fills a site, and lists the pages to visit as a visitor, two players and a moderator.
func everyKindOfPage(t *testing.T) map[*browser][]string {
	t.Helper()
	s := startServer(t)
	ayse, baris, playing := newGameOn(t, s)
	reduceMotion(ayse, baris)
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
	competitions := []string{home, home + "/members", "/ladder", "/tournaments/new"}
	for _, format := range []string{"round-robin", "knockout"} {
		cup := baris.post("/tournaments", "name=Kupa&days=3&format="+format)
		ayse.post(cup+"/join", "")
		baris.post(cup+"/join", "")
		baris.post(cup+"/start", "")
		competitions = append(competitions, cup)
	}
	ayse.post("/ladder/join", "")
	baris.post("/ladder/join", "")
	baris.post(playing+"/report", "cause=abuse&message=1")
	competitions = append(competitions, playing+"/report", "/settings/programs")
	open := baris.post("/tournaments", "name=Kupa&days=3&format=swiss&rounds=3")
	hakem := newPlayer(t, s, "hakem")
	s.command(t, "add-moderator", "hakem")
	hakem.visit("/users/cem")
	dossier := until[string](hakem, `document.querySelector("#moderate")?.pathname`)
	hakem.post(dossier+"/act", "act=warn&reason=Be+civil")
	ownLink := baris.post("/challenges", "")
	ayse.visit("/offline") // The page of a live game would leave by itself once she has signed out.
	ayse.post("/logout", "")
	return map[*browser][]string{
		&ayse: {
			"/", "/signup", "/login", "/recover", "/rules", "/none", "/offline", "/about", "/leaderboard", "/watch",
			"/learn/1", "/learn/2?turn=41:18/13", "/learn/2?turn=21:8/5", "/learn/10", "/learn/11",
			"/local", "/local/53-", link, playing, playing + "/record?view=on",
			"/puzzles", "/puzzles/1?show=answer", "/analysis", "/editor",
		},
		&seeker: {seeker.post("/lobby/seek", "clock=600+5"), "/tournaments", "/clubs", "/standing"},
		&baris: append(competitions,
			"/", "/history", "/history?result=won", "/notifications", "/settings", "/following", "/lobby",
			"/users/ayse", "/users/computer-3", "/users?q=a", "/users/ayse/report", "/challenges/new", ownLink,
			picking, playing, playing+"/plan", over, computer, match, live, rated+"/replay",
			"/imports", replay+"1", replay+"1/retry", "/puzzles/mine",
			"/tournaments", open, "/clubs", "/clubs/new", home+"/ladder",
		),
		&hakem: {"/moderation", "/moderation/log", "/moderation/reports/1", dossier, home + "/report", open + "/report"},
	}
}
