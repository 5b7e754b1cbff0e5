package handlers_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"zarsiztavla/handlers/sitetest"
)

func TestACrossSitePostIsRefused(t *testing.T) {
	s := sitetest.New(t)
	g := s.Playing()
	g.Ayse.With("Sec-Fetch-Site", "cross-site").Post(g.Path + "/resign").Is(403).Says("another site")
	g.Ayse.With("Origin", "https://elsewhere.example").Post(g.Path + "/resign").Is(403)
	sitetest.Equal(t, "status", g.State().Status, "playing")
	g.Ayse.With("Origin", s.URL).Post(g.Path + "/resign").LeadsTo(g.Path)
}

func TestAVisitorIsSentToSignInAndBack(t *testing.T) {
	visitor := sitetest.New(t).Visitor()
	for _, path := range []string{"/history", "/notifications", "/challenges/new?opponent=ayse"} {
		sitetest.Equal(
			t,
			"next",
			visitor.Get(path).LeadsTo("/login?next="+url.QueryEscape(path)).Follow().Attribute("main [name=next]", "value"),
			path,
		)
	}
	visitor.Post("/games/abc/turn").LeadsTo("/login?next=%2Fgames%2Fabc").Follow().Says("that was not done")
	visitor.Get("/login").Omits("that was not done")
	visitor.Get("/api/me").Is(401)
	visitor.Get("/events").Is(401)
}

func TestNextNeverLeavesTheSite(t *testing.T) {
	ayse := sitetest.New(t).SignUp("ayse")
	for _, next := range []string{
		"https://elsewhere.example", "//elsewhere.example", `/\elsewhere.example`, "/\t/elsewhere.example",
		"javascript:x", "/%2Felsewhere.example/ ",
	} {
		ayse.Get("/login?next=" + url.QueryEscape(next)).LeadsTo("/")
	}
}

func TestAFormThatCannotBeReadIsRefused(t *testing.T) {
	ayse := sitetest.New(t).SignUp("ayse")
	ayse.Post("/challenges", "opponent", strings.Repeat("a", 33<<10)).Is(413).Says("32 KB")
	ayse.Send(http.MethodPost, "/challenges", "opponent=%zz").Is(400)
	ayse.With("Content-Type", "application/json").
		Send(http.MethodPost, "/challenges", `{"opponent": "baris"}`).
		Is(415).
		Says("URL-encoded")
	ayse.Get("/").Says("No games in play")
}
