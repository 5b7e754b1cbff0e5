package handlers_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
)

func TestACrossSitePostIsRefused(t *testing.T) {
	s := newSite(t)
	g := s.playing()
	g.ayse.with("Sec-Fetch-Site", "cross-site").post(g.path + "/resign").is(403).says("another site")
	g.ayse.with("Origin", "https://elsewhere.example").post(g.path + "/resign").is(403)
	equal(t, "status", g.state().Status, "playing")
	g.ayse.with("Origin", s.url).post(g.path + "/resign").leadsTo(g.path)
}

func TestAVisitorIsSentToSignInAndBack(t *testing.T) {
	visitor := newSite(t).visitor()
	for _, path := range []string{"/history", "/notifications", "/challenges/new?opponent=ayse"} {
		equal(t, "next", visitor.get(path).leadsTo("/login?next="+url.QueryEscape(path)).follow().attribute("main [name=next]", "value"), path)
	}
	visitor.post("/games/abc/turn").leadsTo("/login?next=%2Fgames%2Fabc").follow().says("that was not done")
	visitor.get("/login").omits("that was not done")
	visitor.get("/api/me").is(401)
	visitor.get("/events").is(401)
}

func TestNextNeverLeavesTheSite(t *testing.T) {
	ayse := newSite(t).signUp("ayse")
	for _, next := range []string{"https://elsewhere.example", "//elsewhere.example", `/\elsewhere.example`, "/\t/elsewhere.example", "javascript:x", "/%2Felsewhere.example/ "} {
		ayse.get("/login?next=" + url.QueryEscape(next)).leadsTo("/")
	}
}

func TestAFormThatCannotBeReadIsRefused(t *testing.T) {
	ayse := newSite(t).signUp("ayse")
	ayse.post("/challenges", "opponent", strings.Repeat("a", 33<<10)).is(413).says("32 KB")
	ayse.send(http.MethodPost, "/challenges", "opponent=%zz").is(400)
	ayse.with("Content-Type", "application/json").send(http.MethodPost, "/challenges", `{"opponent": "baris"}`).is(415).says("URL-encoded")
	ayse.get("/").says("No games in play")
}
