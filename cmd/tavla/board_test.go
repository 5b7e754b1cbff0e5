package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"zarsiztavla/engine"
)

// picture is where every checker lies, with the counts and pips beside them.
func (b browser) picture() string {
	b.t.Helper()
	return until[string](b, `[...document.querySelectorAll(".checkers use, .counts text, .pips b")]
		.map(e => [e.getAttribute("class"), e.getAttribute("href"),
		e.getAttribute("transform")?.replace(",", " "), e.textContent].join())
		.sort().join("\n")`)
}

func same(t *testing.T, what, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n%s\nwant\n%s", what, got, want)
	}
}

// Pitfalls 7 and 8.
func TestUndoingReloadingOrChoosingAgainGivesBackTheServersBoard(t *testing.T) {
	t.Parallel()
	ayse, baris, game := newGame(t)
	ayse.post(game+"/turn", "ply=0&turn=53: 24/21 13/8")
	baris.visit(game)
	finger, start := tapping{baris}, baris.picture()
	hitTwice := func() {
		finger.choose(2)
		finger.move(6, 4)
		finger.move(6, 1)
		baris.says(".player.dark .pips", "164")
	}
	for way, back := range map[string]func(){
		"undo":           func() { finger.tap("#undo"); baris.await("#confirm:disabled"); finger.tap("#undo") },
		"another number": func() { finger.choose(6) },
		"reload":         func() { baris.do("reload", chromedp.Reload()) },
	} {
		hitTwice()
		back()
		baris.await("#undo:disabled")
		same(t, "after "+way, baris.picture(), start)
	}
	hitTwice()
	drafted := baris.picture()
	finger.confirm()
	baris.await(`[data-ply="2"]`)
	same(t, "the server's board", baris.picture(), drafted)
}

func TestATurnOutlastsALostConnectionAndNoStepNeedsOne(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	b := newBrowser(t, s)
	b.visit("/local/53-")
	s.stop(t)
	finger := tapping{b}
	play(finger, must(engine.RestoreTurn("63: 24/18 13/10")))
	b.says("#toast", "cannot be reached")
	s.start(t, strings.TrimPrefix(s.url, "http://"))
	finger.confirm()
	b.says(".turns", "63: 24/18 13/10")
}

func TestTheBoardSaysWhyItRefuses(t *testing.T) {
	t.Parallel()
	b := newBrowser(t, startServer(t))
	finger := tapping{b}
	for _, c := range []struct {
		page   string
		number engine.Number
		taps   []engine.Point
		reason string
	}{
		{"/learn/1", 5, []engine.Point{24, 19}, "24/19: a point with two or more opposing checkers is closed"},
		{"/learn/1", 5, []engine.Point{13, 15}, "13/15: a checker moves towards point 1"},
		{"/learn/1", 5, []engine.Point{12}, "That checker is your opponent's"},
		{"/learn/1", 4, []engine.Point{8, 1}, "8/4/1: a point with two"},
		{"/learn/5", 3, []engine.Point{13}, "must enter before any other"},
		{"/learn/5", 4, []engine.Point{engine.Bar}, "bar/19: a point with two"},
		{"/learn/5", 4, []engine.Point{21}, "bar/21: a point with two"},
		{"/learn/1", 5, []engine.Point{13, engine.Off}, "a number that reaches the tray"},
		{"/learn/5", 4, nil, "Nothing can move with this pair"},
		{"/learn/8", 2, []engine.Point{2}, "bearing off needs all your checkers home"},
		{"/learn/4", 4, []engine.Point{13, 3}, "they differ by a hit"},
	} {
		b.visit(c.page)
		finger.choose(c.number)
		for _, p := range c.taps {
			finger.tap(place(p))
		}
		b.says("#prompt", c.reason)
		b.await("#undo:disabled")
	}
}

func TestRiskMarksTheBlotsThatCanBeHit(t *testing.T) {
	t.Parallel()
	b := newBrowser(t, startServer(t))
	b.visit("/learn/1")
	finger := tapping{b}
	finger.tap("#risk")
	b.says("#exposure", "If you leave 5, none")
	finger.move(13, 10)
	b.says("#exposure", "If you leave 5, your opponent can hit you on: 10.")
	b.await(".marks .exposed")
	finger.choose(1)
	finger.move(13, 10) // 9 away from their checkers on 1, and 1 with 6 is only 7
	b.says("#exposure", "If you leave 1, none")
	b.await(".marks:not(:has(.exposed))")
}

func TestAScreenReaderHearsTheOpponentsTurnAndCanWalkTheBoard(t *testing.T) {
	t.Parallel()
	ayse, baris, game := newGame(t)
	baris.visit(game)
	ayse.post(game+"/turn", "ply=0&turn=63: 24/18 13/10")
	baris.says("#voice[role=status]",
		"Last turn, ayse: from 1 to 7; from 12 to 15. baris: number 3. ayse: number 6. Your turn.")
	keys := typing{baris}
	keys.tabTo(place(8))
	keys.press(kb.Enter + kb.ArrowRight + kb.ArrowLeft + kb.ArrowLeft)
	baris.await(`#point-6.movable:focus[aria-label^="Point 6, 5 of yours, "]`)
	baris.await(`#point-7[aria-label="Point 7, 1 of your opponent's, move here"]`)
	keys.press(kb.ArrowLeft)
	baris.await("#point-bar:focus")
}

// Pitfall 10.
func TestTheBoardAndItsButtonsFitEveryScreen(t *testing.T) {
	t.Parallel()
	ayse, _, game := newGame(t)
	ayse.visit("/") // past the recovery code
	for _, page := range []string{game, game + "/plan", "/local/53-", "/learn/8"} {
		ayse.visit(page)
		tapping{ayse}.tap("#number-4")
		for _, size := range [][2]int64{
			{360, 640}, {640, 360}, {360, 560}, {390, 844}, {844, 390}, {768, 1024}, {1280, 720}, {1920, 1080},
		} {
			ayse.do("turn the phone", chromedp.EmulateViewport(size[0], size[1], chromedp.EmulateTouch))
			faults := until[string](ayse, fmt.Sprintf(`innerWidth != %d ? null :
				[...document.querySelectorAll(".board, .places rect, .number, #undo, #risk, #confirm")].filter(e => {
				const box = e.getBoundingClientRect(),
					on = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
				return box.x < 0 || box.y < 0 || box.right > innerWidth + .5 || box.bottom > innerHeight + .5
					|| !e.contains(on) || (innerHeight != 560 && box.width < (e.id == "point-bar" ? 22 : 25));
			}).map(e => e.id || e.className).join()`, size[0]))
			same(t, fmt.Sprint(page, " at ", size, " cuts off, covers or shrinks"), faults, "")
			ayse.await(`#confirm[value^="4"]`)
		}
	}
}

// Pitfall 12.
func TestBackShowsAWholePageThatIsUpToDate(t *testing.T) {
	t.Parallel()
	ayse, _, game := newGame(t)
	for _, page := range []string{game, "/local/53-"} {
		ayse.visit(page)
		play(tapping{ayse}, must(engine.RestoreTurn("53: 8/3 6/3")))
		ayse.await(`[data-ply="1"]`)
		ayse.openSheet("site-menu")
		ayse.click("#menu-rules", ".glossary")
		eval[bool](ayse, "history.back(), true")
		ayse.await(`header ~ main [data-ply="1"]`)
	}
}

func TestThePicksAreRevealedWithTheatreUnlessMotionIsUnwanted(t *testing.T) {
	t.Parallel()
	b := newBrowser(t, startServer(t))
	b.visit("/local/26-")
	b.says(".reveal:not([hidden])", "Dark moves first")
	b.do("reload", chromedp.Reload())
	b.await(".reveal[hidden]")
	reduceMotion(b)
	b.visit("/local/62-")
	b.says("#page", "The picks were 6–2, so Light moves first.")
	tapping{b}.move(13, 7)
	if eval[bool](b, "document.getAnimations().length > 0 || !!document.querySelector('.reveal:not([hidden])')") {
		t.Error("something moves")
	}
}

func TestAStepKnocksOnlyWithSoundOn(t *testing.T) {
	t.Parallel()
	b := newBrowser(t, startServer(t))
	for _, choice := range []string{"off", "on"} {
		b.visit("/settings")
		b.post("/settings/preferences", "sound="+choice)
		b.visit("/learn/1")
		eval[bool](b, `{
			const start = OscillatorNode.prototype.start;
			OscillatorNode.prototype.start = function (at) { window.heard = 'on'; start.call(this, at) }
		} true`)
		tapping{b}.move(13, 8)
		same(t, "sound", eval[string](b, "window.heard ?? 'off'"), choice)
	}
}

func TestTheScriptsPlacesAreWhereTheServerDrawsThem(t *testing.T) {
	t.Parallel()
	b := newBrowser(t, startServer(t))
	b.visit("/rules")
	for _, home := range []string{"right", "left"} {
		b.post("/settings/preferences", "home="+home)
		for _, dark := range []string{"", "..dark"} {
			path := "/analysis/" + strings.NewReplacer("+", "-", "/", "_").Replace("m23AATCw5+ADQA:36") + dark
			b.visit(path)
			b.await(".places")
			drawn := eval[string](b, fmt.Sprintf(`fetch(%q).then(r => r.text()).then(html =>
				[...new DOMParser().parseFromString(html, "text/html")
					.querySelectorAll(".checkers use")].map(e => e.getAttribute("transform")).sort().join())`, path))
			shown := eval[string](b, `[...document.querySelectorAll(".checkers use")]
				.map(e => e.getAttribute("transform")).sort().join()`)
			same(t, path+" with home at the "+home, shown, drawn)
		}
	}
}
