package main

import (
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db"
	"zarsiztavla/handlers"
)

// noDestinations has the addresses with no parameter that a member needs no link to, each with the reason.
var noDestinations = map[string]string{
	"/events":          "a stream",
	"/counts":          "a part of the header",
	"/healthz":         "for monitors",
	"/offline":         "shown by the service worker",
	"/history/records": "a download, in the history's menu",
	"/signup":          "for visitors",
	"/login":           "for visitors",
	"/challenges/new":  "an older address of a form that /new leads to",
	"/admin/claim":     "the program prints its link",
	"/recover":         "for visitors",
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

// fromEachTab lists what is within two taps of each tab, by the tab's selector.
func (b browser) fromEachTab() map[string][]string {
	w, near := walk{b, map[string][]string{}}, map[string][]string{}
	for _, tab := range []string{"#tab-play", "#tab-learn", "#tab-community", "#tab-me"} {
		b.visit("/about")
		b.click(tab, tab+"[aria-current]")
		near[tab] = w.withinTwoTaps()
	}
	return near
}

// leadsTo checks that some addresses are among the links, with any query.
func leadsTo(t *testing.T, from string, links []string, addresses ...string) {
	t.Helper()
	for _, address := range addresses {
		if !slices.ContainsFunc(links, func(link string) bool { return strings.HasPrefix(link+"?", address+"?") }) {
			t.Errorf("%s is not within two taps of %s", address, from)
		}
	}
}

func TestEveryDestinationIsWithinTwoTapsOfATab(t *testing.T) {
	t.Parallel()
	c := newCast(t)
	c.command(t, "add-admin", c.ali.name)
	b := newBrowser(t, c.server)
	b.wear(looks["phone"])
	b.show(screen{reader: c.ali, path: c.underWay("days=3")})
	leadsTo(t, "a board", eval[[]string](b, linksInSheets), "/rules", "/history")
	var all []string
	for tab, links := range b.fromEachTab() {
		leadsTo(t, tab, links, "/rules", "/history")
		all = append(all, links...)
	}
	leadsTo(t, "any tab", all, destinations()...)
}

func TestAVisitorIsTwoTapsFromTheRulesAndFromAHistoryThatLeadsOn(t *testing.T) {
	t.Parallel()
	b := newBrowser(t, startServer(t))
	b.wear(looks["phone"])
	b.visit("/local/53-")
	leadsTo(t, "a board", eval[[]string](b, linksInSheets), "/rules")
	b.openSheet("site-menu")
	b.click("#menu-history", "#history:target")
	b.click(`#history [href="/new"]`, "#tab-play[aria-current]")

	b.click("#tab-learn", "#tab-learn[aria-current]")
	b.click(`main [href="/rules"]`, ".glossary")
	b.click("#tab-me", "#tab-me[aria-current]")
	b.openSheet("history")
	b.click(`#history [href^="/login"]`, "#password")
}

func TestAVisitorChangesTheLanguageFromABoardOnAPhone(t *testing.T) {
	t.Parallel()
	b := newBrowser(t, startServer(t))
	b.wear(looks["phone"])
	b.visit("/local/53-")
	b.openSheet("site-menu")
	b.click("#menu-language", "html[lang=tr] .game")
	same(t, "the page", eval[string](b, "location.pathname"), "/local/53-")
}
