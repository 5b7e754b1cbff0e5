package main

import (
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db"
	"zarsiztavla/handlers"
)

// noDestinations has the addresses with no parameter that nobody needs a link to, each with the reason.
var noDestinations = map[string]string{
	"/events":          "a stream",
	"/counts":          "a part of the header",
	"/healthz":         "for monitors",
	"/offline":         "shown by the service worker",
	"/history/records": "a download, in the history's menu",
	"/recover":         "a step of signing in",
}

// destinations lists the router's pages that take no parameter.
func destinations() (all []string) {
	notAPage := regexp.MustCompile(`[:*.]|^/api/`)
	for _, route := range handlers.New(handlers.Config{DB: &db.DB{}}).(*echo.Echo).Routes() {
		if route.Method == http.MethodGet && !notAPage.MatchString(route.Path) && noDestinations[route.Path] == "" {
			all = append(all, route.Path)
		}
	}
	return all
}

// visibleLinks lists the addresses of the site that one tap leads to, by a link or by a form that only asks.
const visibleLinks = `[...document.querySelectorAll("a[href], form:not([method]) button:not([type=button])")]
	.filter(element => element.checkVisibility({visibilityProperty: true}))
	.map(element => new URL(element.href ?? element.form.action))
	.filter(url => url.origin == location.origin).map(url => url.pathname + url.search + url.hash)`

// linksInSheets is visibleLinks for every sheet whose button is visible.
const linksInSheets = `[...document.querySelectorAll("button[popovertarget]")]
	.filter(button => button.checkVisibility()).flatMap(button => {
		button.click();
		const links = ` + visibleLinks + `;
		button.popoverTargetElement.hidePopover();
		return links;
	})`

// A walk follows links, and opens each address only once.
type walk struct {
	browser
	links map[string][]string
}

func (w walk) linksOf(address string) []string {
	if _, known := w.links[address]; !known {
		w.visit(address)
		w.links[address] = eval[[]string](w.browser, visibleLinks)
	}
	return w.links[address]
}

// withinTwoTaps lists the addresses that at most two taps lead to from the page that is showing.
func (w walk) withinTwoTaps() []string {
	first := eval[[]string](w.browser, visibleLinks)
	all := slices.Concat(first, eval[[]string](w.browser, linksInSheets))
	for _, address := range first {
		all = append(all, w.linksOf(address)...)
	}
	return all
}

func TestEveryDestinationIsWithinTwoTapsOfATab(t *testing.T) {
	t.Parallel()
	c := newCast(t)
	c.command(t, "add-moderator", c.ali.name)
	c.resigned("days=3")
	board := c.underWay("days=3")
	b := newBrowser(t, c.server)
	b.wear(looks["phone"])
	expect := func(from string, near []string, addresses ...string) {
		t.Helper()
		for _, address := range addresses {
			if !slices.Contains(near, address) {
				t.Errorf("%s is not within two taps of %s", address, from)
			}
		}
	}
	reached := map[string]bool{}
	for _, reader := range []struct {
		client
		history string
	}{{c.ali, "/history"}, {c.stranger, "/me#history"}} {
		w := walk{b, map[string][]string{}}
		b.show(screen{reader: reader.client, path: board})
		expect("a board", eval[[]string](b, linksInSheets), "/rules", reader.history)
		for _, tab := range []string{"#tab-play", "#tab-learn", "#tab-community", "#tab-me"} {
			b.visit("/about")
			b.click(tab, tab+"[aria-current]")
			near := w.withinTwoTaps()
			expect(tab, near, "/rules")
			if reader.client != c.stranger {
				expect(tab, near, "/history")
			}
			for _, address := range near {
				path, _, _ := strings.Cut(address, "?")
				reached[path] = true
			}
		}
	}
	for _, path := range destinations() {
		if !reached[path] {
			t.Errorf("%s is not within two taps of a tab, as these are: %s", path, slices.Sorted(maps.Keys(reached)))
		}
	}

	// A visitor has no history. Its row says so, and leads on.
	b.visit("/")
	b.click("#tab-me", "#open-history")
	b.openSheet("history")
	b.click(`#history [href="/new"]`, "#tab-play[aria-current]")
}
