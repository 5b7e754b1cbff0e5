package main

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/emulation"
)

// needsNoScrolling checks that an element lies whole between the header and the tabs, with the page at its top.
func (b browser) needsNoScrolling(selector string) {
	b.t.Helper()
	b.await(selector)
	same(b.t, selector+" is in view", eval[string](b, fmt.Sprintf(`String(scrollY == 0 &&
		document.querySelector(%q).getBoundingClientRect().bottom <=
		document.querySelector(".tabs").getBoundingClientRect().top)`, selector)), "true")
}

// tapInView taps something that needs no scrolling.
func (b browser) tapInView(selector, outcome string) {
	b.t.Helper()
	b.needsNoScrolling(selector)
	b.click(selector, outcome)
}

func TestAFriendsLinkIsThreeTapsFromHomeHoweverManyGamesThereAre(t *testing.T) {
	t.Parallel()
	c := newCast(t)
	for range 8 {
		c.seat("days=3")
	}
	b := newBrowser(t, c.server)
	b.wear(looks["phone"])
	b.show(screen{reader: c.ali, path: "/"})
	b.tapInView("#new-game", "#with-anyone")
	b.tapInView("#with-friend", "#by-link")
	b.tapInView("#by-link", "main .copyable")
	b.needsNoScrolling("main [data-copy]")
}

func TestAVisitorSeesThreeThingsAndNeedsOnlyANameAndAPasswordForALink(t *testing.T) {
	t.Parallel()
	b := newBrowser(t, startServer(t))
	b.wear(looks["phone"])
	b.show(screen{path: "/"})
	for _, shown := range []string{".board", "#first-lesson", "#first-game"} {
		b.needsNoScrolling(shown)
	}
	b.tapInView("#with-friend", "#by-link")
	b.tapInView("#by-link", "#purpose")
	b.needsNoScrolling("main button.primary")
	b.signUp("ayse")
	b.needsNoScrolling("main [data-copy]")
}

func TestTheLineOfTermsStaysTrueWithAndWithoutScript(t *testing.T) {
	t.Parallel()
	b := newPlayer(t, startServer(t), "ayse")
	line := func() string { return eval[string](b, `document.querySelector(".terms summary b").innerText`) }
	b.visit("/new/friend")
	same(t, "at first", line(), "Classic · 3 days a turn · Unrated · No odds")
	b.click(".terms summary", ".terms[open]")
	for _, field := range []string{`[name=clock][value="180+3"]`, `[name=points][value="5"]`, "[name=rated]"} {
		b.click(field, field+":checked")
	}
	const live = "Match to 5 · Tournament rules · Live 3+3 · Rated"
	same(t, "once changed", line(), live+" · No odds")
	b.click("#by-link", "#terms")
	b.says("#terms", live)
	b.visit("/new/friend")
	same(t, "next time", line(), live+" · No odds")

	// A live game needs script, so the form falls back to days.
	devtools(b, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	b.visit("/new/friend")
	same(t, "with no script", line(), "Match to 5 · Tournament rules · 3 days a turn · Rated · No odds")
	b.click(".terms summary", ".terms[open]")
	b.click(`[name=days][value="7"]`, `[name=days][value="7"]:checked`)
	const byDays = "Match to 5 · Tournament rules · 7 days a turn · Rated"
	same(t, "changed with no script", line(), byDays+" · No odds")
	b.click("#by-link", "#terms")
	b.says("#terms", byDays)
}
